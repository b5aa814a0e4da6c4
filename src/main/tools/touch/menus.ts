// A pop-up button, or a web page's <select>, is set by opening it. It shows a menu, or on older systems a wheel.
import { identityOf } from '../../screen/identity.ts';
import { isControl } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows, type Screen } from '../../screen/screen.ts';
import { isDismissRegion } from '../../screen/sheets.ts';
import { isOnWebPage } from '../../screen/site.ts';
import { loosely } from '../../screen/text.ts';

const MENU_KINDS = ['PopUpButton', 'MenuButton', 'ComboBox'];

/** Otherwise only a tap would tell, so it must at least show a choice: as its value, or after a comma in its label. */
export function mayOpenMenu(row: Row): boolean {
  if (MENU_KINDS.includes(row.kind) || row.nodes.some(({ traits }) => /popup/i.test(traits ?? ''))) return true;
  if (row.kind === 'Other') return !row.adjustable && row.value !== undefined && isOnWebPage(row.anchor);
  return row.kind === 'Button' && (row.value !== undefined || (row.label?.includes(', ') ?? false));
}

export function showsChoice({ label = '', value }: Row, choice: string): boolean {
  const wanted = loosely(choice);
  return value === undefined ? `, ${loosely(label)}`.endsWith(`, ${wanted}`) : loosely(value) === wanted;
}

/** The controls that came with the menu, those scrolled out of view included. */
export function optionsIn(opened: Screen, before: Screen): Row[] {
  const placeOf = (row: Row): string => identityOf(row) + JSON.stringify(row.rect);
  const earlier = new Set(before.rows.map(placeOf));
  return opened.rows.filter(
    (row) =>
      row.label &&
      !row.minor &&
      row.nodes.some(isControl) &&
      !row.nodes.some(isDismissRegion) &&
      !earlier.has(placeOf(row)),
  );
}

export function wheelThatCame(opened: Screen, before: Screen): Row | undefined {
  const wheelsOn = (screen: Screen): Row[] => listedRows(screen).filter(({ kind }) => kind === 'PickerWheel');
  const [wheel, ...others] = wheelsOn(opened);
  return others.length === 0 && wheelsOn(before).length === 0 ? wheel : undefined;
}
