import type { Runner } from '../device/runner.ts';
import type { Inventory } from '../driver/inventory.ts';
import { WdaInput } from './input.ts';
import { WdaLink } from './link.ts';
import { MjpegStream } from './mjpeg-stream.ts';
import { WdaReader } from './reader.ts';
import { WdaTransport } from './transport.ts';
import { overTcp, type Wire } from './wire.ts';

/** How a phone is reached, and what else is known of it. An address alone gives neither apps nor a runner. */
export interface Reach {
  wda: Wire;
  mjpeg?: Wire;
  inventory?: Inventory;
  runner?: Runner;
}

/** Reading and input are separate objects, so that holding the one does not give the other. */
export interface Device extends Pick<Reach, 'inventory' | 'runner'> {
  reader: WdaReader;
  input: WdaInput;
  stream?: MjpegStream;
  close(): void;
}

export function atAddress({ wda, mjpeg }: { wda: string; mjpeg?: string }): Reach {
  return { wda: overTcp(wda), mjpeg: mjpeg === undefined ? undefined : overTcp(mjpeg) };
}

export function throughRunner(runner: Runner): Reach {
  return { wda: runner.wire('wda'), mjpeg: runner.wire('mjpeg'), inventory: runner.inventory, runner };
}

export function connectDevice({ wda, mjpeg, inventory, runner }: Reach, commandTimeoutMs: number): Device {
  const link = new WdaLink(new WdaTransport(wda), commandTimeoutMs);
  const reader = new WdaReader(link);
  const stream = mjpeg && new MjpegStream(mjpeg);
  runner?.on('change', () => stream?.retryNow());
  return {
    reader,
    input: new WdaInput(link, reader),
    stream,
    inventory,
    runner,
    close: (): void => {
      stream?.close();
      link.close();
    },
  };
}
