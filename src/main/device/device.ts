import { MjpegStream } from './mjpeg-stream.ts';
import { WdaInput } from './wda-input.ts';
import { WdaLink } from './wda-link.ts';
import { WdaReader } from './wda-reader.ts';
import { WdaTransport } from './wda-transport.ts';

export interface DeviceAddress {
  wda: string;
  mjpeg?: string;
}

/** Reading and input are separate objects, so that holding the one does not give the other. */
export interface Device {
  reader: WdaReader;
  input: WdaInput;
  stream?: MjpegStream;
  close(): void;
}

export function connectDevice(address: DeviceAddress, commandTimeoutMs: number): Device {
  const link = new WdaLink(new WdaTransport(address.wda), commandTimeoutMs);
  const reader = new WdaReader(link);
  const stream = address.mjpeg ? new MjpegStream(new URL(address.mjpeg)) : undefined;
  return {
    reader,
    input: new WdaInput(link, reader),
    stream,
    close: (): void => {
      stream?.close();
      link.close();
    },
  };
}
