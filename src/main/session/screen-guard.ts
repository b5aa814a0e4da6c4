import type { Size } from '../../preload/contract/geometry.ts';
import type { Input } from '../driver/input.ts';
import type { Refusal } from '../refusal.ts';
import type { Screen } from '../screen/screen.ts';
import type { Vision } from '../vision/vision.ts';

/** Keeps agents from seeing, touching or opening some screens, in any app and whatever the policy says. */
export interface ScreenGuard {
  refusalToShow(screen: Screen): Refusal | undefined;
  refusalToSend(inputs: Input[]): Refusal | undefined;
  /** The tree cannot tell, so a picture must be checked before it is shown or the screen is touched. */
  needsPicture(screen: Screen): boolean;
  refusalOfPicture(image: Uint8Array, size: Size, vision: Pick<Vision, 'readText'>): Promise<Refusal | undefined>;
}
