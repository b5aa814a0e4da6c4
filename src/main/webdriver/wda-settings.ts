import { z } from 'zod';

/** WDA fails a whole read a little above this depth. */
export const SNAPSHOT_DEPTH = 60;
const STREAM_PIXELS_PER_POINT = 1.5;
/** WDA must give up on a busy app before we give up on WDA, or its queue would still be held when Home is pressed. */
const BUSY_APP = { longestSeconds: 10, shareOfTimeout: 2 / 3 };

export const screenFacts = z.object({
  scale: z.number().positive(),
  screenSize: z.object({ width: z.number(), height: z.number() }).optional(),
});

interface Session {
  timeoutMs: number;
  scale: number;
  framesPerSecond: number;
  /** Without one, a busy app holds WDA's queue for as long as it is busy. Left out, WDA keeps what it has. */
  hasDeadline?: boolean;
}

/** What every session is set to. Appium passes these on to its own WDA. */
export function wdaSettings({ timeoutMs, scale, framesPerSecond, hasDeadline }: Session): object {
  const deadline = Math.min(BUSY_APP.longestSeconds, (timeoutMs / 1000) * BUSY_APP.shareOfTimeout);
  return {
    snapshotMaxDepth: SNAPSHOT_DEPTH,
    // These waits cost more than the tap itself, and the session does its own settling.
    waitForIdleTimeout: 0,
    animationCoolOffTimeout: 0,
    defaultAlertAction: '',
    // An element then comes with its rect, kind and name, each of which would cost another snapshot.
    shouldUseCompactResponses: false,
    elementResponseAttributes: 'rect,type,attribute/name',
    ...(hasDeadline !== undefined && { accessibilityDeadline: hasDeadline ? deadline : 0 }),
    mjpegServerScreenshotQuality: 60,
    mjpegScalingFactor: Math.min(100, Math.round((100 * STREAM_PIXELS_PER_POINT) / scale)),
    mjpegServerFramerate: framesPerSecond,
  };
}
