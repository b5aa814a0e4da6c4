import type { Rect, Size } from '../../preload/contract/geometry.ts';
import type { Alert } from '../driver/driver.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';

/** What an agent is told of a screen, as plain data. `--json` prints these fields, so their names are public. */
export interface Listing {
  app?: string;
  site?: string;
  title?: string;
  size: Size;
  alert?: Alert;
  capture: Screen['capture'];
  visibility_estimated: boolean;
  keyboard?: { return_key?: string };
  rows: ListedRow[];
  ocr?: DrawnText[];
  omitted?: Omitted;
  /** A query or a selector was given, and nothing matched it. */
  no_match?: boolean;
  hidden?: { count: number; labels: string[] };
  /** Present when `rows` holds only what differs from the screen that the reader knew. */
  changes?: Changes;
}

/** A listing as it is handed to one client. */
export interface ScreenReport extends Listing {
  /** The token that its indexes belong to. */
  snapshot: string;
  /** On entering an app that has saved flows, the lines that offer them. */
  flow_offer?: string[];
  /** Its text leaves out the rects of named rows. The fields keep them. */
  omitsRects?: boolean;
}

export interface ListedRow
  extends Pick<Row, 'index' | 'kind' | 'label' | 'identifier' | 'value' | 'placeholder' | 'rect'>,
    Pick<Row, 'enabled' | 'selected' | 'focused' | 'secure' | 'hidden'> {
  /** The phone gave only the start of the value. */
  value_truncated: boolean;
  adjustable?: true;
  /** Pressing it would need approval. */
  asks: boolean;
  change?: 'added' | 'changed';
  /** It runs on from the row before it, so text gives only its index and its words. */
  runs_on?: true;
}

export interface Changes {
  removed: Pick<Row, 'index' | 'kind' | 'label'>[];
  /** How many rows moved without being listed. */
  moved: number;
  alert_gone: boolean;
  keyboard_changed: boolean;
}

/** Text that OCR read from the picture. */
export interface DrawnText {
  text: string;
  rect: Rect;
}

/** What did not fit the budget. */
export interface Omitted {
  count: number;
  of: number;
  /** The `offset` that lists what follows. */
  next_offset?: number;
  /** `limit` asked for more than one answer holds. */
  limit_capped_at?: number;
}
