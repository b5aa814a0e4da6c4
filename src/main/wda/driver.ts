import type { Driver } from '../driver/driver.ts';
import { WdaClipboard } from './clipboard.ts';
import { WdaInput } from './input.ts';
import { WdaLink } from './link.ts';
import { MjpegStream } from './mjpeg-stream.ts';
import { WdaReader } from './reader.ts';
import { WdaTransport } from './transport.ts';
import { overTcp, type Wire } from './wire.ts';

/** Where WebDriverAgent is, and what else is known of its phone. An address alone gives neither apps nor a supervisor. */
export interface WdaPhone extends Pick<Driver, 'inventory' | 'supervisor'> {
  wda: Wire;
  mjpeg?: Wire;
}

const TROUBLES: Driver['troubles'] = {
  slow: {
    what: 'WebDriverAgent is running but slow to answer',
    nextStep: 'Wait and try again. If it lasts, close the app in front on the phone or restart WebDriverAgent.',
  },
  stopped: {
    what: 'Nothing listens at the WebDriverAgent address',
    nextStep: 'Start WebDriverAgent, and check its address and any port forwarding.',
  },
  unreachable: {
    what: 'WebDriverAgent does not answer',
    nextStep: 'Check the cable or the network, and that the address is WebDriverAgent’s.',
  },
};

export function atAddress({ wda, mjpeg }: { wda: string; mjpeg?: string }): WdaPhone {
  return { wda: overTcp(wda), mjpeg: mjpeg === undefined ? undefined : overTcp(mjpeg) };
}

export function wdaDriver({ wda, mjpeg, inventory, supervisor }: WdaPhone, commandTimeoutMs: number): Driver {
  const link = new WdaLink(new WdaTransport(wda), commandTimeoutMs);
  const reader = new WdaReader(link);
  const stream = mjpeg && new MjpegStream(mjpeg, (rate) => link.setStreamRate(rate));
  supervisor?.on('change', () => stream?.retryNow());
  return {
    reader,
    input: new WdaInput(link, reader, new WdaClipboard(link, reader, inventory)),
    troubles: TROUBLES,
    stream,
    inventory,
    supervisor,
    close: (): void => {
      stream?.close();
      link.close();
    },
  };
}
