import { z } from 'zod';

/** WDA fails a whole read a little above this depth. */
export const SNAPSHOT_DEPTH = 60;
const STREAM_PIXELS_PER_POINT = 1.5;
/** WDA must give up on a busy app before we give up on WDA, or its queue would still be held when Home is pressed. */
const BUSY_APP = { longestSeconds: 10, shareOfTimeout: 2 / 3 };

export const screenScale = z.object({ scale: z.number().positive() });

/** What every session is set to. Appium passes these on to its own WDA. */
export function wdaSettings(session: { timeoutMs: number; scale: number; framesPerSecond: number }): object {
  return {
    snapshotMaxDepth: SNAPSHOT_DEPTH,
    // A looping video never goes idle, and the session does its own settling.
    waitForIdleTimeout: 1,
    animationCoolOffTimeout: 1,
    defaultAlertAction: '',
    // An element then comes with its rect, which would cost another snapshot.
    shouldUseCompactResponses: false,
    elementResponseAttributes: 'rect',
    accessibilityDeadline: Math.min(BUSY_APP.longestSeconds, (session.timeoutMs / 1000) * BUSY_APP.shareOfTimeout),
    mjpegServerScreenshotQuality: 60,
    mjpegScalingFactor: Math.min(100, Math.round((100 * STREAM_PIXELS_PER_POINT) / session.scale)),
    mjpegServerFramerate: session.framesPerSecond,
  };
}
