import type { ResolutionTier } from '../../preload/contract/audit.ts';
import { sameRect } from '../../preload/contract/geometry.ts';
import { isBanner } from './hit-test.ts';
import { closest, descendantsOf, isAlertOrSheet, isWithin, type UiNode } from './node.ts';
import { isListed, type Row } from './row.ts';
import type { Screen } from './screen.ts';
import { isClock } from './text.ts';

const unlessClock = (text: string | undefined): string | undefined => (isClock(text) ? 'clock' : text);

/** Why two reads are not of the same page, if they are not. */
export function pageChange(before: Screen, after: Screen): string | undefined {
  if (before.app !== after.app) return 'the app changed';
  if (before.site !== after.site) return 'the site changed';
  if (unlessClock(before.title) !== unlessClock(after.title)) return 'the title changed';
  if (before.alert?.text !== after.alert?.text) return 'the alert changed';
  return undefined;
}

/** What a row is, apart from its place and its state. */
export function identityOf(row: Row): string {
  return JSON.stringify([
    row.kind,
    row.identifier,
    row.interactive ? row.label : unlessClock(row.label),
    row.placeholder,
  ]);
}

/** Everything about a row that an action could change, apart from its place. A ticking clock is no change. */
export function stateOf(row: Row): string {
  const value = row.secure ? row.nodes.map((node) => node.value).join() : row.value;
  const shown = row.interactive ? value : unlessClock(value);
  return JSON.stringify([identityOf(row), shown, row.enabled, row.selected, row.focused, row.hidden]);
}

const digests = new WeakMap<Screen, string>();

/** The screen's text, values and visible positions. */
export function digestOf(screen: Screen): string {
  const digest = digests.get(screen) ?? describe(screen, screen.rows);
  digests.set(screen, digest);
  return digest;
}

/** Whether two reads differ in a way that an input could account for. A banner comes and goes by itself. */
export function contentChanged(before: Screen, after: Screen): boolean {
  if (digestOf(before) === digestOf(after)) return false;
  const ownRows = (screen: Screen): string =>
    describe(
      screen,
      screen.rows.filter((row) => !closest(row.anchor, isBanner)),
    );
  // Estimated or inferred visibility may list other rows for the same screen, so across that switch the nodes are compared.
  const ownNodes = (screen: Screen): string =>
    describe(screen, []) +
    JSON.stringify(
      screen.source.nodes
        .filter((node) => !closest(node, isBanner) && !isClock(node.label))
        .map(({ kind, label, value, enabled, traits, rect }) => [kind, label, value, enabled, traits, rect]),
    );
  const isSeenAlike =
    before.visibilityEstimated === after.visibilityEstimated &&
    before.source.isVisibilityInferred === after.source.isVisibilityInferred;
  const content = isSeenAlike ? ownRows : ownNodes;
  return content(before) !== content(after);
}

/** The times that the app shows, which the digest leaves out. */
export function clocksOf({ title, rows }: Screen): string {
  const texts = rows.filter((row) => !row.hidden).flatMap((row) => [row.label, row.value]);
  return [title, ...texts].filter(isClock).join();
}

function describe(screen: Screen, among: Row[]): string {
  const rows = among.filter(isListed);
  const place = [screen.app, unlessClock(screen.title), screen.alert, screen.keyboard !== undefined, screen.size];
  const positions = (row: Row): string => (isClock(row.label) ? '' : `${row.rect.x},${row.rect.y}`);
  return JSON.stringify(place) + rows.map((row) => stateOf(row) + positions(row)).join('');
}

export type Refound = { row: Row; tier: ResolutionTier } | { lost: string };

/** Finds a row of an earlier read on the current screen. Nothing fuzzy counts. */
export function refind(row: Row, before: Screen, now: Screen): Refound {
  if (before === now) return { row, tier: 'exact' };
  // The page is the same once an alert over it has gone, but for what was in the alert.
  const outlivesAlert = !now.alert && !closest(row.anchor, isAlertOrSheet);
  const change = pageChange(outlivesAlert ? { ...before, alert: undefined } : before, now);
  if (change) return { lost: change };

  const tiers: [ResolutionTier, (other: Row) => boolean][] = [
    ['exact', (other) => identityOf(other) === identityOf(row)],
    ['identifier', (other) => row.identifier !== undefined && other.identifier === row.identifier],
    ['label', (other) => row.label !== undefined && other.label === row.label],
  ];
  for (const [tier, resembles] of tiers) {
    const alike = (other: Row): boolean => other.kind === row.kind && resembles(other);
    const candidates = now.rows.filter(alike);
    const twins = before.rows.filter(alike);
    // A reused identifier, as on every cell of a list, says nothing about which row this is.
    if (candidates.length === 0 || (tier !== 'exact' && (twins.length > 1 || row.kind === 'Cell'))) continue;
    const found = tellApart(row, twins, candidates, before, now);
    return found
      ? { row: found, tier }
      : { lost: 'it has twins that cannot be told apart, or now belongs to another row' };
  }
  return { lost: 'the element is gone' };
}

function tellApart(row: Row, twins: Row[], candidates: Row[], before: Screen, now: Screen): Row | undefined {
  if (twins.length === 1 && candidates.length === 1 && !cellAround(row)) return candidates[0];

  const surroundings = contextReaderFor(row, before, twins);
  const context = surroundings(row, before);
  const sameContext = candidates.filter((other) => surroundings(other, now) === context);
  const earlier = twins.filter((other) => surroundings(other, before) === context);
  if (sameContext.length === 1 && earlier.length === 1) return sameContext[0];
  // Position is the last witness, and only while none of the twins has moved, come or gone.
  const unmoved =
    earlier.length === sameContext.length &&
    earlier.every((other, at) => sameRect(other.rect, sameContext[at]?.rect ?? { ...other.rect, width: -1 }));
  return unmoved ? sameContext[earlier.indexOf(row)] : undefined;
}

/** What tells a row from its twins. */
export function distinctContextOf(row: Row, screen: Screen): string | undefined {
  const identity = identityOf(row);
  const twins = screen.rows.filter((other) => other.kind === row.kind && identityOf(other) === identity);
  return contextReaderFor(row, screen, twins)(row, screen);
}

/** Where the cells of twins start alike, as alarms do, it takes all of a cell's text to tell them apart. */
function contextReaderFor(row: Row, screen: Screen, twins: Row[]): typeof contextOf {
  if (!cellAround(row)) return contextOf;
  const context = contextOf(row, screen);
  const startsAlike = (other: Row): boolean => other.position !== row.position && contextOf(other, screen) === context;
  return twins.some(startsAlike) ? cellTextOf : contextOf;
}

function cellTextOf(row: Row, screen: Screen): string | undefined {
  const cell = cellAround(row);
  return cell && [cell, ...descendantsOf(cell, screen.source)].map(({ label }) => label).join('\n');
}

export function cellAround(row: Row): UiNode | undefined {
  return closest(row.nodes[0]?.parent, (node) => node.kind === 'Cell');
}

/** The text that a row sits with: its list cell's, or else the nearest text before it. */
export function contextOf(row: Row, screen: Screen): string | undefined {
  const cell = cellAround(row);
  const names = (label: string | undefined): boolean => label !== undefined && label !== row.label && !isClock(label);
  if (cell) {
    const { nodes } = screen.source;
    for (let node = nodes[cell.order]; node && isWithin(node, cell); node = nodes[node.order + 1]) {
      if (names(node.label)) return node.label;
    }
  }
  for (let at = row.position - 1; at >= 0; at--) {
    const other = screen.rows[at];
    if (other && !other.minor && other.kind !== row.kind && names(other.label)) return other.label;
  }
  return undefined;
}
