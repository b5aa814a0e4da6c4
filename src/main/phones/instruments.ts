import type { Instruments } from '../live-check/instruments.ts';
import type { PhoneSession } from '../session/session.ts';
import type { OpenPhone } from './phones.ts';

export function instrumentsOf(
  { driver: { reader, stream }, describe, streamOnWifi }: OpenPhone,
  session: PhoneSession,
): Instruments {
  return {
    reader,
    streamOnWifi: async () => streamOnWifi?.(),
    hasStream: stream !== undefined,
    describe,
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
