import { sameRect } from '../../preload/contract/geometry.ts';
import { groupBy } from '../../preload/contract/plain-data.ts';
import { withinBudget } from './budget.ts';
import { formatKeyboard, formatRow } from './format.ts';
import { cellAround, contextOf, identityOf, pageChange, stateOf } from './identity.ts';
import type { ListedRow, Listing } from './listed.ts';
import type { Asks } from './listing.ts';
import { hiddenSummary, listedRow, overviewOf } from './listing.ts';
import { isListed, type Row } from './row.ts';
import { boundsOf, listedRows, type Screen } from './screen.ts';

/** A few moved rows are worth their new rects; after a scroll, one line says it for all of them. */
const MOST_MOVES_LISTED = 2;

/**
 * What changed since a screen that the reader already knows, or nothing when most of it is new.
 * Rows that stayed keep their indexes in the returned screen, so the rows that go unsaid are still right.
 */
export function diffScreens(known: Screen, now: Screen, asks: Asks): { screen: Screen; listing: Listing } | undefined {
  if (pageChange({ ...known, alert: now.alert }, now) || !sameRect(boundsOf(known.size), boundsOf(now.size)))
    return undefined;
  const earlier = pairUp(known, now);
  if (earlier.size < listedRows(now).length / 2) return undefined;
  const screen = renumbered(now, known, earlier);
  const rows = listedRows(screen);
  const changed = rows.filter((row) => {
    const before = earlier.get(row.position);
    // A time is no part of a row's state, but the reader must not keep an old one.
    return !before || stateOf(before) !== stateOf(row) || before.label !== row.label || before.value !== row.value;
  });
  const moved = rows.filter(
    (row) => !changed.includes(row) && !sameRect(row.rect, earlier.get(row.position)?.rect ?? row.rect),
  );
  const stayed = new Set(earlier.values());
  const removed = listedRows(known).filter((row) => !stayed.has(row));
  const scrolled = moved.length > MOST_MOVES_LISTED;
  const told = scrolled ? changed : rows.filter((row) => changed.includes(row) || moved.includes(row));
  const listed = (row: Row): ListedRow => ({
    ...listedRow(row, asks(row)),
    change: earlier.has(row.position) ? 'changed' : 'added',
  });
  const { kept, omitted } = withinBudget(told, listed, (row) => formatRow(row));
  const overview = overviewOf(screen);
  const changes = {
    removed: removed.map(({ index, kind, label }) => ({ index, kind, label })),
    moved: scrolled ? moved.length : 0,
    alert_gone: Boolean(known.alert) && !now.alert,
    keyboard_changed: formatKeyboard(overviewOf(known)) !== formatKeyboard(overview),
  };
  const hidden = scrolled
    ? hiddenSummary(
        screen.rows.filter((row) => row.hidden && !row.minor),
        rows,
      )
    : undefined;
  return {
    screen,
    listing: { ...overview, rows: kept, omitted: omitted && { count: omitted.count, of: omitted.of }, hidden, changes },
  };
}

/** A row keeps its index while hidden too. Any look-alike may pass one on then, since coming and going are both told. */
function renumbered(now: Screen, known: Screen, earlier: Map<number, Row>): Screen {
  const indexes = new Map([...earlier].map(([position, row]) => [position, row.index]));
  const stayed = new Set(earlier.values());
  const spare = groupByIdentity(
    known,
    known.rows.filter((row) => !stayed.has(row)),
  );
  const unpaired = now.rows.filter((row) => !earlier.has(row.position));
  for (const [identity, rows] of groupByIdentity(now, unpaired)) {
    const candidates = spare.get(identity) ?? [];
    for (const row of rows) {
      const at = candidates.findIndex((other) => !isListed(other) || !isListed(row));
      const [match] = at < 0 ? [] : candidates.splice(at, 1);
      if (match) indexes.set(row.position, match.index);
    }
  }
  let nextIndex = known.rows.reduce((most, row) => Math.max(most, row.index), -1) + 1;
  for (const row of [...listedRows(now), ...now.rows]) {
    if (!indexes.has(row.position)) indexes.set(row.position, nextIndex++);
  }
  return { ...now, rows: now.rows.map((row) => ({ ...row, index: indexes.get(row.position) ?? row.index })) };
}

/** Maps each new row's position to the row it continues. A twin continues only the twin that sat with the same text. */
function pairUp(before: Screen, after: Screen): Map<number, Row> {
  const [groupsBefore, groupsAfter] = [groupByIdentity(before), groupByIdentity(after)];
  const pairs = new Map<number, Row>();
  for (const [identity, rows] of groupsAfter) {
    const earlier = groupsBefore.get(identity) ?? [];
    const unique = rows.length === 1 && earlier.length === 1;
    for (const row of rows) {
      const match = unique
        ? earlier[0]
        : earlier.find((other) => sameRect(other.rect, row.rect) && contextOf(other, before) === contextOf(row, after));
      if (!match) continue;
      pairs.set(row.position, match);
      earlier.splice(earlier.indexOf(match), 1);
    }
  }
  return pairs;
}

function groupByIdentity(screen: Screen, rows: Row[] = listedRows(screen)): Map<string, Row[]> {
  return groupBy(rows, (row) => identityOf(row) + (row.interactive && cellAround(row) ? contextOf(row, screen) : ''));
}
