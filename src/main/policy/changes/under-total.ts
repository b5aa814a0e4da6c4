import { belongsToKeyboard } from '../../screen/keyboard-bar.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Concern, concern } from '../concern.ts';
import { showsTotalToPay } from '../money/amount.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { isIn, isInput } from './layout.ts';

const PAYS = concern('under_total', 'pay', 'the control goes ahead, and the screen shows a total');

/** A checkout's last button often says only Continue, Yes or Finish. */
export function underTotalConcerns(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  const label = row.label ?? '';
  const isVague = words.isGoAhead(label) || words.onlyConfirms(label);
  if (!isVague || isInput(row) || isIn(row, 'TabBar') || belongsToKeyboard(row.anchor, screen)) return [];
  // Done in the bar above a total closes a receipt.
  if (isIn(row, 'NavigationBar') && words.purposes(label).has('agrees')) return [];
  return showsTotalToPay(screen) ? [PAYS] : [];
}
