import { centreOf } from '../../../preload/contract/geometry.ts';
import { SEEKING_TOOL } from '../../flows/step-parts.ts';
import { asRefusal } from '../../refusal.ts';
import { aimAt } from '../../screen/hit-test.ts';
import { rowsNamed } from '../../screen/named-rows.ts';
import { closest, isScroller, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { endsInView, holdsMore, mainScroller } from '../../screen/scrollers.ts';
import { curlyQuoted } from '../../screen/text.ts';
import { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionReport, SequenceContext } from '../../session/contexts/job-context.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { NamedTarget } from '../../session/output/targets.ts';
import { monotonicNow } from '../../waiting.ts';
import { scrollOn } from '../touch/scroll.ts';

const MOST_SCROLLS = 30;
const MISSES = ['element_not_found', 'element_ambiguous', 'element_hidden', 'element_disabled', 'not_supported'];

/**
 * Scrolls, as an action of its own, until the row that the text names can be touched. The step itself reports a miss.
 * A row that is not in the tree gets `waitMs` to appear first.
 */
export async function bringIntoView(
  job: SequenceContext,
  target: NamedTarget,
  waitMs: number,
  progress: string,
): Promise<ActionReport | undefined> {
  const named = (screen: Screen): Row[] => rowsNamed(target.text, screen, target.wantsField);
  const giveUpAt = monotonicNow() + waitMs;
  let view = await job.lookAhead();
  while (view && named(view).length === 0 && monotonicNow() < giveUpAt) {
    await job.checkpoint(progress);
    view = await job.lookAhead({ afterPause: true });
  }
  const list = view && !view.alert && mainScroller(view, false);
  if (!view || !list) return undefined;
  const [row, another] = named(view);
  const isAtHand = row && !row.hidden && 'point' in aimAt(row, view);
  if (isAtHand || another || (row && !closest(row.anchor, isScroller))) return undefined;

  const start = { row, list, goesOnAbove: holdsMore(list, 'up', view) };
  if (!row && !start.goesOnAbove && endsInView(list)) return undefined;
  const find = (screen: Screen): Row[] => named(screen).filter(({ hidden }) => !hidden);
  const summary = `Scroll to ${curlyQuoted(job.redact(target.text))}`;
  const use = { tool: SEEKING_TOOL, arguments: { until: target.text }, summary };
  return job.act(use, (phone) => seek(phone, target.text, find, start), progress);
}

async function seek(
  phone: InputContext,
  until: string,
  find: (screen: Screen) => Row[],
  { row, list, goesOnAbove }: { row?: Row; list: UiNode; goesOnAbove: boolean },
): Promise<ActionResult> {
  const search = (direction: 'up' | 'down', most = MOST_SCROLLS): ReturnType<typeof scrollOn> =>
    scrollOn(phone, { direction, until, find, most }, undefined);
  // What is in a cell that has scrolled away has no true frame.
  const place = row && (closest(row.anchor, ({ kind }) => kind === 'Cell') ?? row).rect;
  const first = await search(place && place.y < centreOf(list.rect).y ? 'up' : 'down');
  // A list may make its rows only as they come into view. It is not pulled past its top, which can close a sheet.
  const scrollsBack = goesOnAbove ? 2 * MOST_SCROLLS : first.scrolls;
  const last = !row && first.unmet && scrollsBack ? await search('up', scrollsBack) : first;
  // The watchdog counts the step that follows.
  return { outcome: last.outcome === 'no_effect' ? first.outcome : last.outcome, harmless: true };
}

/** An agent that tried a route has not seen where it got to, so a miss carries the whole screen. */
export async function showingMiss<Phone extends ReadContext, Result>(
  phone: Phone,
  work: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(phone);
  } catch (error) {
    const refusal = asRefusal(error);
    if (!MISSES.includes(refusal.code)) throw error;
    const scene = await (phone instanceof InputContext ? phone.current() : phone.lookIfChanged());
    const screen = phone.targets.screenText(scene);
    throw refusal.with({ snapshot: undefined, nearest: undefined, differs: undefined, screen });
  }
}
