import type { Touch } from '../../preload/contract/phone.ts';
import type { ListedRow } from '../screen/listed.ts';
import { sleep } from '../waiting.ts';
import { type CheckResult, type LiveCheck, skipped } from './check.ts';
import type { CheckedPhone } from './checked-phone.ts';
import { generalRow } from './general-row.ts';

/** Long enough for a list that still glides to show it. */
const GLIDE_MS = 500;
/** A row's height. A large title that folds away moves a list by about as much. */
const SLACK = 60;

export interface Scroll {
  before: ListedRow[];
  after: ListedRow[];
  /** A moment after the tool answered. */
  later: ListedRow[];
  /** How far the finger moved, where that is known. */
  dragged?: number;
}

export const scrolls: LiveCheck = {
  id: 'scroll',
  assumption: 'A list stops where the finger does',
  async run(phone) {
    const before = await openLongPage(phone);
    const touches: Touch[] = [];
    const watching = new AbortController();
    phone.instruments?.watchTouches((touch) => touches.push(touch), watching.signal);
    const { passed, ms, why } = await phone.attempt({ scroll: { direction: 'down' } }).finally(() => watching.abort());
    if (!passed && fitsScreen(before)) return skipped('Settings fits the screen, and did not move.');
    if (!passed) return { result: 'failed', detail: why, ms };
    const { rows: after } = await phone.readSettings();
    await sleep(GLIDE_MS, phone.signal);
    const { rows: later } = await phone.readSettings();
    const [touch] = touches;
    return { ...judgeScroll({ before, after, later, dragged: touch?.to && touch.from.y - touch.to.y }), ms };
  },
};

/** The first page of Settings, or General where that page fits the screen. Answers with its rows. */
async function openLongPage(phone: CheckedPhone): Promise<ListedRow[]> {
  await phone.openSettings();
  const { rows } = await phone.readSettings();
  const selector = generalRow(rows);
  if (!selector || !fitsScreen(rows)) return rows;
  await phone.act({ tap_element: { selector } });
  return (await phone.readSettings()).rows;
}

function fitsScreen(rows: ListedRow[]): boolean {
  return rows.every(({ hidden }) => !hidden);
}

export function judgeScroll({ before, after, later, dragged }: Scroll): CheckResult {
  const moved = distanceMoved(before, after);
  const glided = distanceMoved(after, later);
  if (glided) return { result: 'failed', detail: `The list glided ${glided} pt more after the tool had answered.` };
  if (moved === undefined)
    return { result: 'failed', detail: 'No row is in the list both before and after, so rows may have been skipped.' };
  if (moved === 0) return { result: 'failed', detail: 'The screen changed, but no row moved.' };
  if (dragged === undefined) return { result: 'held', detail: `The list moved ${moved} pt, and then held still.` };
  const detail = `The finger moved ${dragged} pt and the list ${moved} pt.`;
  if (moved > dragged + SLACK) return { result: 'failed', detail: `${detail} Momentum may carry rows past unread.` };
  return moved < dragged - SLACK
    ? { result: 'note', detail: `${detail} It may have reached its end, which would hide any momentum.` }
    : { result: 'held', detail };
}

/** The median over the cells that both reads hold once. Bars and search fields stay put, so they do not count. */
function distanceMoved(before: ListedRow[], after: ListedRow[]): number | undefined {
  const [from, to] = [placesOf(before), placesOf(after)];
  const distances = [...from].flatMap(([name, y]) => (to.has(name) ? y - (to.get(name) ?? y) : []));
  return distances.sort((a, b) => a - b)[Math.floor(distances.length / 2)];
}

function placesOf(rows: ListedRow[]): Map<string, number> {
  const widest = Math.max(...rows.map(({ rect }) => rect.width));
  // Since iOS 18 a row of Settings is a wide button.
  const cells = rows.filter(({ kind, rect }) => kind === 'Cell' || (kind === 'Button' && rect.width > widest / 2));
  const named = cells.map(({ label, identifier, rect }): [string, number] => [`${label} ${identifier}`, rect.y]);
  return new Map(named.filter(([name]) => named.filter(([other]) => other === name).length === 1));
}
