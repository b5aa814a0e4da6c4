import type { Inventory } from '../device/inventory.ts';
import type { WdaReader } from '../device/wda-reader.ts';
import type { Approvals } from './approvals.ts';
import type { Consent } from './consent.ts';
import type { Control } from './control.ts';
import type { Exit } from './exit.ts';
import type { Frames } from './frames.ts';
import type { Health } from './health.ts';
import type { Observer } from './observer.ts';
import type { Pictures } from './pictures.ts';
import type { Services } from './services.ts';

/** What one session is made of, apart from the route. None of it can send input. */
export interface Parts {
  services: Services;
  reader: WdaReader;
  inventory?: Inventory;
  health: Health;
  frames: Frames;
  observer: Observer;
  control: Control;
  exit: Exit;
  pictures: Pictures;
  approvals: Approvals;
  consent: Consent;
}
