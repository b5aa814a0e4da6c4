import type { ShownChange } from '../../preload/contract/approval.ts';
import type { Row } from './row.ts';

/** A field, box or choice that an agent has changed. A secret reads `[secret]` in it. */
export interface Edit extends ShownChange {
  /** Absent once it has scrolled out of the tree, or its menu has closed. */
  row?: Row;
}
