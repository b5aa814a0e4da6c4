import { Refusal } from '../refusal.ts';
import { holdsValue, type NodeText, withAncestors, withoutPrefix } from './node.ts';
import { type Landmark, landmarkOf, nearest, type Place, placed, RELATIONS } from './relations.ts';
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
  placeholder?: string;
  enabled?: boolean;
  selected?: boolean;
  value_present?: boolean;
  below?: Sought;
  above?: Sought;
  within?: Sought;
  index?: number;
}

/** Text to look for in any case, or a selector. */
export type Sought = string | Selector;

/** `undefined` is unknown: the row might match, but what the phone gave cannot tell. */
type Truth = boolean | undefined;

/** As much of a row as a selector sees. */
export type Matchable = NodeText &
  Pick<Row, 'members' | 'placeholder' | 'enabled' | 'secure' | 'valueCut' | 'valueRedacted'> & { selected?: boolean };

const MOST_LANDMARKS = 200;

/** Judges the row by itself. Where it lies, and its rank, are for `filterRows`. */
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
    selector.placeholder === undefined || row.placeholder === selector.placeholder,
    selector.selected === undefined || Boolean(row.selected) === selector.selected,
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
  const visible = screen.rows.filter((row) => (includeHidden || !row.hidden) && (!wanted || matchQuery(row, wanted)));
  if (!selector) return visible.filter((row) => !row.minor);

  const inScope = placed(visible, placesOf(selector, screen, includeHidden));
  const listed = inScope.filter((row) => !row.minor);
  const names = selector.identifier ?? selector.name ?? selector.label;
  const findsListed = listed.some((row) => matchSelector(row, selector) !== false);
  const candidates = findsListed || names === undefined ? listed : inScope;
  if (selector.index === undefined) return candidates.filter((row) => matchSelector(row, selector));
  return nthMatch(candidates, selector, selector.index, screen.capture === 'whole');
}

/** The rows that a selector means as a target: of those `below` or `above` something, only the nearest. */
export function targetRows(screen: Screen, selector: Selector, includeHidden = false): Row[] {
  return nearest(filterRows(screen, { selector, includeHidden }), placesOf(selector, screen, includeHidden));
}

function placesOf(selector: Selector, screen: Screen, includeHidden = false): Place[] {
  return RELATIONS.flatMap((relation) => {
    const sought = selector[relation];
    if (sought === undefined) return [];
    const landmarks = landmarksFor(sought, screen, includeHidden);
    if (landmarks.length <= MOST_LANDMARKS) return [{ relation, landmarks }];
    throw new Refusal('element_ambiguous', `Over ${MOST_LANDMARKS} rows match \`${relation}\`.`, 'Narrow it.');
  });
}

/** What a `below`, `above` or `within` names. Text is a whole label if there is one, and else part of any text. */
export function landmarksFor(sought: Sought, screen: Screen, includeHidden = false): Landmark[] {
  if (typeof sought === 'string') {
    const wanted = loosely(sought);
    const isWhole = ({ label }: NodeText): boolean => loosely(label ?? '') === wanted;
    const isPart = ({ label }: NodeText): boolean => loosely(label ?? '').includes(wanted);
    const holding = screen.rows.filter((row) => (includeHidden || !row.hidden) && matchQuery(row, wanted));
    const whole = holding.filter((row) => [row, ...row.members].some(isWhole));
    const listed = holding.filter((row) => !row.minor);
    const choices = [whole.filter((row) => !row.minor), whole, listed.filter(isPart), listed];
    return (choices.find((rows) => rows.length > 0) ?? []).map((row) => landmarkOf(row, isPart));
  }
  const { kind, identifier, label, label_contains: part, name } = sought;
  const names = { kind, identifier, label, label_contains: part, name };
  const isNamed = (member: NodeText): boolean =>
    matchSelector({ ...member, members: [], secure: false, valueCut: false }, names) === true;
  const rows = targetRows(screen, sought, includeHidden);
  if (rows.length > 0 || !kind || Object.keys(sought).length > 1) return rows.map((row) => landmarkOf(row, isNamed));
  // A bar, a sheet or a list is seldom a row.
  return [...withAncestors(screen.shown)]
    .filter((node) => node.kind === withoutPrefix(kind))
    .map((node) => ({ node, outermost: node, hidden: false }));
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
