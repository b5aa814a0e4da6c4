import type { Driver, Trouble } from '../driver/driver.ts';
import { MjpegStream } from '../webdriver/mjpeg-stream.ts';
import { overTcp, type Wire } from '../webdriver/wire.ts';
import { WdaClipboard } from './clipboard.ts';
import { WdaInput } from './input.ts';
import { WdaLink } from './link.ts';
import { WdaReader } from './reader.ts';
import { wdaTransport } from './status.ts';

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

const NO_INVENTORY: Trouble = {
  what: 'This phone is attached by address, and WebDriverAgent gives neither its apps nor its log',
  nextStep: 'phone_launch_app also takes the name under a Home icon. The owner can attach the phone by its UDID.',
};

export function atAddress({ wda, mjpeg }: { wda: string; mjpeg?: string }): WdaPhone {
  return { wda: overTcp(wda), mjpeg: mjpeg === undefined ? undefined : overTcp(mjpeg) };
}

export function wdaDriver({ wda, mjpeg, inventory, supervisor }: WdaPhone, commandTimeoutMs: () => number): Driver {
  const link = new WdaLink(wdaTransport(wda), commandTimeoutMs);
  const reader = new WdaReader(link);
  const stream = mjpeg && new MjpegStream(mjpeg, (rate) => link.setStreamRate(rate));
  supervisor?.on('change', () => stream?.retryNow());
  return {
    reader,
    input: new WdaInput(link, reader, new WdaClipboard(link, reader, inventory)),
    troubles: TROUBLES,
    unsupported: inventory ? {} : { apps: NO_INVENTORY, logs: NO_INVENTORY },
    stream,
    inventory,
    supervisor,
    close: async (): Promise<void> => {
      stream?.close();
      link.close();
    },
  };
}
