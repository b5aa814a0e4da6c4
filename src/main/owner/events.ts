import { EventEmitter } from 'node:events';
import type { Touch } from '../../preload/contract/phone.ts';

export class OwnerEvents extends EventEmitter<{
  /** The phones, the cards, the cautions or the settings have changed. */
  change: [];
  /** The flow editor's view has changed. */
  flows: [];
  touch: [Touch];
  /** The screen no longer looks as it did at the last read. */
  moved: [phone: string];
  /** The tree was read, by anyone, so inspecting the last read costs nothing. */
  read: [phone: string];
}> {}
