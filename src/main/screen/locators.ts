import type { Relation } from './relations.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';
import { filterRows, matchSelector, type Selector } from './selector.ts';

type OwnSelector = Omit<Selector, Relation>;

export interface Locator {
  selector: OwnSelector;
  matches: number;
}

const MOST_INDEX = 199;

/** Selectors that find a row, those that find it alone first, then the ones likeliest to outlive a redesign. */
export function locatorsFor(row: Row, screen: Screen): Locator[] {
  const { kind, label, identifier, placeholder } = row;
  const ideas: (OwnSelector | undefined)[] = [
    identifier === undefined ? undefined : { identifier },
    label === undefined ? undefined : { kind, label },
    label === undefined ? undefined : { label },
    label === undefined || identifier === undefined ? undefined : { identifier, label },
    placeholder === undefined ? undefined : { placeholder },
    { kind },
  ];
  const found = ideas
    .filter((selector): selector is OwnSelector => selector !== undefined && matchSelector(row, selector) === true)
    .map((selector) => ({ selector, rows: filterRows(screen, { selector, includeHidden: row.hidden }) }));
  const [best] = found;
  const index = best?.rows.indexOf(row) ?? -1;
  const ranked = best && best.rows.length > 1 && index >= 0 && index <= MOST_INDEX && screen.capture === 'whole';
  const counted = found.map(({ selector, rows }) => ({ selector, matches: rows.length }));
  return [
    ...counted.filter(({ matches }) => matches === 1),
    ...(ranked ? [{ selector: { ...best.selector, index }, matches: 1 }] : []),
    ...counted.filter(({ matches }) => matches !== 1),
  ];
}
