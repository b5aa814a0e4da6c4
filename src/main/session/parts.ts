import type { Inventory } from '../driver/inventory.ts';
import type { WdaReader } from '../wda/reader.ts';
import type { Control } from './access/access.ts';
import type { Consent } from './approval/action-approvals.ts';
import type { Approvals } from './approval/approvals.ts';
import type { Frames } from './observe/frames.ts';
import type { Health } from './observe/health.ts';
import type { Observer } from './observe/observer.ts';
import type { Exit } from './output/output-filter.ts';
import type { Pictures } from './output/pictures.ts';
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
