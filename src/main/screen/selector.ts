import { Refusal } from '../refusal.ts';
import { holdsValue, type NodeText, withoutPrefix } from './node.ts';
import { isValueTruncated, type Row } from './row.ts';
import type { Screen } from './screen.ts';
import { loosely } from './text.ts';

export interface Selector {
  kind?: string;
  identifier?: string;
  label?: string;
  label_contains?: string;
  name?: string;
  value?: string;
  enabled?: boolean;
  value_present?: boolean;
  index?: number;
}

/** `undefined` is unknown: the row might match, but what the phone gave cannot tell. */
type Truth = boolean | undefined;

/** As much of a row as a selector sees. */
export type Matchable = NodeText & Pick<Row, 'members' | 'enabled' | 'secure' | 'valueCut' | 'valueRedacted'>;

export function matchSelector(row: Matchable, selector: Selector): Truth {
  const { kind, identifier, label, label_contains: part, name, value, enabled, value_present: present } = selector;
  const some = (test: (text: NodeText) => boolean): boolean => test(row) || row.members.some(test);
  const answers: Truth[] = [
    kind === undefined || some((text) => text.kind === withoutPrefix(kind)),
    identifier === undefined || some((text) => text.identifier === identifier),
    label === undefined || some((text) => text.label === label),
    part === undefined || some((text) => text.label?.includes(part) ?? false),
    name === undefined || some((text) => (text.identifier ?? text.label) === name),
    value === undefined || matchValue(row, value),
    enabled === undefined || (row.enabled === undefined ? undefined : row.enabled === enabled),
    present === undefined || (row.secure ? undefined : some((text) => text.value !== undefined) === present),
  ];
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}

function matchValue(row: Matchable, value: string): Truth {
  if (row.secure || isValueTruncated(row) || row.valueRedacted) return undefined;
  if (row.value === value || row.members.some((member) => member.value === value)) return true;
  return row.value === undefined && holdsValue(row) ? undefined : false;
}

function matchQuery(row: Row, wanted: string): boolean {
  const texts = [
    row.placeholder,
    ...[row, ...row.members].flatMap((text) => [text.label, text.identifier, text.value]),
  ];
  return texts.some((text) => text !== undefined && loosely(text).includes(wanted));
}

export interface RowFilter {
  includeHidden?: boolean;
  query?: string;
  selector?: Selector;
}

/** Visibility, then query, then selector, then its index. Rows keep their own indexes. */
export function filterRows(screen: Screen, { includeHidden, query, selector }: RowFilter): Row[] {
  const wanted = loosely(query ?? '');
  const inScope = screen.rows.filter((row) => (includeHidden || !row.hidden) && (!wanted || matchQuery(row, wanted)));
  const listed = inScope.filter((row) => !row.minor);
  if (!selector) return listed;

  const names = selector.identifier ?? selector.name ?? selector.label;
  const findsListed = listed.some((row) => matchSelector(row, selector) !== false);
  const candidates = findsListed || names === undefined ? listed : inScope;
  if (selector.index === undefined) return candidates.filter((row) => matchSelector(row, selector));
  return nthMatch(candidates, selector, selector.index, screen.capture === 'whole');
}

function nthMatch(rows: Row[], selector: Selector, index: number, treeIsWhole: boolean): Row[] {
  const unproven = (why: string): Refusal =>
    new Refusal('ordinal_unproven', `The rank is unproven: ${why}.`, 'Drop `index`, or select by label or identifier.');
  if (!treeIsWhole) throw unproven('the tree is incomplete');
  let rank = 0;
  for (const row of rows) {
    const truth = matchSelector(row, selector);
    if (truth === undefined) throw unproven(`e${row.index} might match, but its value or state is unknown`);
    if (truth && rank++ === index) return [row];
  }
  return [];
}
