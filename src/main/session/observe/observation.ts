import type { Screen } from '../../screen/screen.ts';
import { pngSize } from '../../vision/png-size.ts';
import type { ScreenPicture } from './frames.ts';

/** One read of the phone, unredacted. */
export interface Observation {
  screen: Screen;
  /** Present only when the screen held still around the read, so that picture and tree agree. */
  picture?: ScreenPicture;
  /** A screenshot from just before the tree. While a new one looks the same, the read holds. */
  still?: Uint8Array;
  /** The stream is known to have caught up with this read, so a later frame that differs shows a later change. */
  streamInSync?: boolean;
  /** The wait for it to hold still ran out. */
  stillChanging?: boolean;
  /** It was read before the settling time was up, which is at this time. The next input waits for that, and looks again. */
  settlesAt?: number;
  /** It is the read from before a tap on a field, with the focus that the phone gave after it, and when. */
  focus?: { id: string; at: number };
  /** Only the app is known: its tree was not asked for, so that a busy app could be left. */
  isUnread?: boolean;
}

/** Its picture, if that came from the stream. A frame is a rescaled copy, and never quite matches a still. */
export function frameOf(observation: Observation | undefined): ScreenPicture | undefined {
  const picture = observation?.picture;
  return picture && !pngSize(picture.image) ? picture : undefined;
}

function hasTree(screen: Screen): boolean {
  return screen.capture === 'whole' || screen.capture === 'incomplete';
}

/** Trees are briefly empty during transitions, so an empty one counts only where the same app had none before. */
export function isPlausible(screen: Screen, before: Screen | undefined): boolean {
  return hasTree(screen) || (before !== undefined && !hasTree(before) && before.app === screen.app);
}
