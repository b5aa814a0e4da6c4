import type { Driver } from '../driver/driver.ts';
import type { Instruments } from '../live-check/instruments.ts';
import type { PhoneSession } from '../session/session.ts';
import { WdaTransport } from '../wda/transport.ts';
import type { OpenPhone } from './phones.ts';

export function instrumentsOf(phone: OpenPhone, { reader, stream }: Driver, session: PhoneSession): Instruments {
  return {
    reader,
    hasStream: stream !== undefined,
    describe: () => describe(phone),
    watchFrames: (onFrame, signal) =>
      void session.owner.mirror.feed(
        { onFrame: ({ image, source }) => source === 'stream' && onFrame(image), onMoved: () => undefined },
        signal,
      ),
    watchTouches: (onTouch, signal) => {
      session.on('touch', onTouch);
      signal.addEventListener('abort', () => session.off('touch', onTouch));
    },
  };
}

async function describe({ simulated, runner, wda }: OpenPhone): Promise<string> {
  if (simulated) return 'The practice phone (simulated)';
  const transport = new WdaTransport(wda.wda);
  const status = await transport.status().catch(() => undefined);
  transport.close();
  const kind = runner ? (runner.isSimulator ? 'A simulator' : 'An iPhone, by cable') : 'WebDriverAgent at an address';
  return `${kind}, iOS ${/^[\d.]+/.exec(status?.os?.version ?? '')?.[0] ?? 'unknown'}`;
}
