import { centreOf, contains, type Point } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { cellAround } from '../../screen/identity.ts';
import { isField, isWithin } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { closesSheet, isDismissRegion } from '../../screen/sheets.ts';
import { actsAsTap } from '../swipe-concerns.ts';
import { touchedRows } from '../touch-concerns.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { declinesIn, dialogAround, onlyAcknowledges } from './dialogs.ts';
import { fieldsInUse, onlyLooksUp } from './fields.ts';
import {
  hasChevron,
  isBox,
  isButton,
  isIn,
  isInput,
  isItemTitle,
  isOneOfFolders,
  neighboursOf,
  pageAround,
  rowsIn,
} from './layout.ts';

/** The button that goes back stands at the very edge of its bar. */
const BACK_EDGE = 8;

/** Whether an input only goes somewhere, scrolls, searches, declines or focuses a field. What is not known is not. */
export function isHarmlessInput(input: Input, screen: Screen, words: Vocabulary): boolean {
  switch (input.type) {
    case 'tap':
      return isHarmlessTouch(input.at, screen, words);
    case 'click':
      return isHarmlessTouch(centreOf(input.element.rect), screen, words);
    case 'drag':
      return !actsAsTap(input, screen);
    case 'keys':
    case 'clear':
      return isSearching(screen, words);
    case 'alert': {
      const alert = screen.alert ?? { text: '', buttons: [] };
      return declinesIn(alert, input.button, words) || onlyAcknowledges(alert, input.button, words);
    }
    case 'url':
      return /^https?:/i.test(input.url);
    case 'button':
      return input.name === 'home';
    case 'launch':
    case 'turn':
      return true;
    case 'adjust':
    case 'clipboard':
      return false;
  }
}

/** The rows that a touch presses. The texts and pictures of a control are only parts of it. */
export function pressedRows(screen: Screen, at: Point): Row[] {
  const touched = touchedRows(screen, at);
  const isPart = (row: Row): boolean =>
    !row.interactive &&
    touched.some((outer) => outer.interactive && outer.nodes.some((node) => isWithin(row.anchor, node)));
  const isRegion = (row: Row): boolean =>
    !row.interactive && !isButton(row) && touched.some((inner) => inner !== row && isWithin(inner.anchor, row.anchor));
  return touched.filter((row) => !isPart(row) && !isRegion(row));
}

export function isHarmlessRow(row: Row, screen: Screen, words: Vocabulary): boolean {
  const label = row.label ?? '';
  if (isField(row) || row.kind === 'Icon' || row.nodes.some(isDismissRegion)) return true;
  if (isTab(row) || goesBack(row, words)) return true;
  if (isInput(row) || words.cannotRead(row)) return false;
  const dialog = dialogAround(row, screen, words);
  if (dialog && words.declines(label)) return declinesIn(dialog, label, words);
  if (leadsOn(row, screen)) {
    if (isItemTitle(row, screen) || isOneOfFolders(row, screen) || words.purposes(label).has('cancels')) return true;
    return !words.mayAct(label) && !isChoice(row, screen) && !closesItem(row, screen, words);
  }
  return words.declines(label) ? !closesItem(row, screen, words) : words.onlyLooks(label);
}

/** A list's row or a link, which opens something unless it says otherwise. */
export function leadsOn(row: Row, screen: Screen): boolean {
  if (row.kind === 'Cell' || row.kind === 'Link') return true;
  return isButton(row) && hasChevron(row, screen) && row.rect.width > screen.size.width / 2;
}

/** Beside an item's Delete, a web page's Close closes the item and not a window. */
export function closesItem(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!pageAround(row) || !words.purposes(row.label ?? '').has('closes')) return false;
  const deletes = (other: Row): boolean => words.control(other).some(({ effect }) => effect === 'delete');
  // What lies under a panel's Close is not beside it.
  const beside = neighboursOf(row, screen).filter(({ rect }) => !contains(row.rect, centreOf(rect)));
  return beside.some(deletes) && !dialogAround(row, screen, words);
}

function isHarmlessTouch(at: Point, screen: Screen, words: Vocabulary): boolean {
  if (screen.keyboard && contains(screen.keyboard.area, at)) return isSearching(screen, words);
  if (closesSheet(at, screen)) return true;
  const pressed = pressedRows(screen, at);
  return pressed.length > 0 && pressed.every((row) => isHarmlessRow(row, screen, words));
}

function isSearching(screen: Screen, words: Vocabulary): boolean {
  const fields = fieldsInUse(screen);
  return fields.length > 0 && fields.every((field) => onlyLooksUp(field, screen, words));
}

function isTab(row: Row): boolean {
  const isBarSegment = isIn(row, 'SegmentedControl') && isIn(row, 'NavigationBar');
  return isIn(row, 'TabBar', 'Tab') || isBarSegment || /, tab(?:,|$)/i.test(row.label ?? '');
}

function goesBack(row: Row, words: Vocabulary): boolean {
  const label = row.label ?? '';
  if (row.identifier === 'BackButton' || words.isBackLabel(label)) return true;
  const isLeading = (row.nodes[0] ?? row.anchor).rect.x <= BACK_EDGE && isIn(row, 'NavigationBar');
  return row.kind === 'Button' && isLeading && !words.mayAct(label);
}

/** A row that holds a switch, or one of a list in which another is ticked. */
function isChoice(row: Row, screen: Screen): boolean {
  const cell = row.kind === 'Cell' ? row.nodes[0] : cellAround(row);
  if (!cell?.parent || hasChevron(row, screen)) return false;
  const isTicked = (other: Row): boolean => other.kind === 'Cell' && other.selected;
  return rowsIn(cell, screen).some(isBox) || rowsIn(cell.parent, screen).some(isTicked);
}
