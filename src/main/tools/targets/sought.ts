import { closest, type NodeText } from '../../screen/node.ts';
import { RELATIONS } from '../../screen/relations.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { filterRows, matchSelector, type RowFilter, type Sought } from '../../screen/selector.ts';
import { loosely } from '../../screen/text.ts';

export function filterFor(sought: Sought): RowFilter {
  return typeof sought === 'string' ? { query: sought } : { selector: sought };
}

export function rowsShowing(sought: Sought, screen: Screen): Row[] {
  return filterRows(screen, filterFor(sought));
}

/** The title, the alert and the keyboard are on screen too, though they are no rows. */
export function isInBlocks(sought: Sought, { title, alert, keyboard }: Screen): boolean {
  const labelled = (kind: string, labels: (string | undefined)[]): NodeText[] =>
    labels.filter((label) => label !== undefined).map((label) => ({ kind, label }));
  const parts = [
    ...labelled('NavigationBar', [title]),
    ...labelled('Alert', [alert?.text, alert?.text.split('\n')[0]]),
    ...labelled('StaticText', [title, ...(alert?.text.split('\n') ?? [])]),
    ...labelled('Button', alert?.buttons ?? []),
    ...(keyboard ? [{ kind: 'Keyboard' }] : []),
  ];
  if (typeof sought === 'string') return parts.some(({ label }) => label && loosely(label).includes(loosely(sought)));
  const matches = (part: NodeText): boolean =>
    matchSelector({ ...part, members: [], enabled: true, secure: false, valueCut: false }, sought) === true;
  return !sought.index && RELATIONS.every((relation) => sought[relation] === undefined) && parts.some(matches);
}

/** While an alert is up, the screen with only what the alert holds. */
export function inFront(screen: Screen): Screen {
  if (!screen.alert) return screen;
  return { ...screen, rows: screen.rows.filter((row) => isInFront(row, screen)), title: undefined };
}

export function isInFront({ anchor }: Row, { alert, sheet }: Screen): boolean {
  return !alert || closest(anchor, (node) => node.kind === 'Alert' || node === sheet) !== undefined;
}

/** Whether it is on the page that an alert covers. The phone may call those rows visible or not. */
export function isBehindAlert(sought: Sought, screen: Screen): boolean {
  if (!screen.alert) return false;
  const behind = { ...screen, alert: undefined, rows: screen.rows.filter((row) => !isInFront(row, screen)) };
  return isInBlocks(sought, behind) || filterRows(behind, { ...filterFor(sought), includeHidden: true }).length > 0;
}
