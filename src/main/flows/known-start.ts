import type { AuditEntry } from '../../preload/contract/audit.ts';
import { HOME_SCREEN } from '../driver/input.ts';
import { isSwitch } from '../screen/node.ts';
import { type Audited, isReplayed } from './from-entries.ts';

/** How many entries before a flow's first step are searched for the way to its screen. */
export const LOOK_BACK = 2000;

const LAUNCH = 'phone_launch_app';
/** These lead to the same place from any screen. */
const FROM_ANYWHERE = [LAUNCH, 'phone_open_url', 'phone_clipboard'];

const isPress = ({ tool, arguments: given }: Audited, name: string): boolean =>
  tool === 'phone_press' && given.name === name;
const isIconTap = ({ tool, app, target, arguments: given }: AuditEntry): boolean =>
  tool === 'phone_tap_element' && app === HOME_SCREEN && target?.kind === 'Icon' && !given.hold_s;

/**
 * Makes the entries from `fromSeq` on replay from wherever their apps were left. Each app is restarted when it is
 * first used, and the taps that had led to that screen are repeated. `entries` begins before `fromSeq`, if it can.
 */
export function fromKnownStart(entries: AuditEntry[], fromSeq = 0): Audited[] {
  const worked = entries.filter(isReplayed);
  // An entry's app is the one that it started in, so the next entry tells which one a launch opened.
  const openedBy = (entry: AuditEntry): string | undefined => {
    const { app } = entry.arguments;
    if (entry.tool !== LAUNCH && !isIconTap(entry)) return undefined;
    const next = worked.find((each) => each.seq > entry.seq && each.phone === entry.phone && each.app)?.app;
    return next && next !== HOME_SCREEN ? next : typeof app === 'string' ? app : undefined;
  };
  const wayTo = (app: string, entry: AuditEntry): Audited[] => {
    const before = worked.filter(({ seq, phone }) => seq < entry.seq && phone === entry.phone);
    const restart = before.findLastIndex((each) => each.arguments.fresh === true && openedBy(each) === app);
    return shortestWay(before.slice(restart + 1).filter((each) => each.app === app));
  };

  const steps: Audited[] = [];
  const used = new Set<string | undefined>();
  for (const entry of worked.filter(({ seq }) => seq >= fromSeq)) {
    const opened = openedBy(entry);
    const isFirst = steps.length === 0 && !FROM_ANYWHERE.includes(entry.tool) && !isPress(entry, 'home');
    if (opened && !used.has(opened)) {
      const given = entry.tool === LAUNCH ? entry.arguments : { app: opened };
      steps.push(stepAt(entry, LAUNCH, { ...given, fresh: true }), ...(given.fresh ? [] : wayTo(opened, entry)));
    } else if (isFirst && entry.app === HOME_SCREEN && entry.tool !== 'phone_alert') {
      steps.push(stepAt(entry, 'phone_press', { name: 'home' }), entry);
    } else if (isFirst && entry.app && entry.app !== HOME_SCREEN) {
      steps.push(stepAt(entry, LAUNCH, { app: entry.app, fresh: true }), ...wayTo(entry.app, entry), entry);
    } else steps.push(entry);
    if (opened || (!FROM_ANYWHERE.includes(entry.tool) && !isPress(entry, 'home'))) used.add(opened ?? entry.app);
  }
  return steps.map((step, at) => repeatable(step, steps[at - 1]));
}

function stepAt(entry: Audited, tool: string, given: Record<string, unknown>): Audited {
  return { ...entry, tool, kind: 'input', outcome: 'applied', arguments: given, target: undefined };
}

/** What only moved about, without the detours. Nothing that typed, set a value or had to be allowed is among it. */
function shortestWay(entries: AuditEntry[]): AuditEntry[] {
  let way: AuditEntry[] = [];
  for (const entry of entries.filter(({ verdict, rule }) => verdict === 'allowed' && !rule)) {
    const { tool, target, fingerprint } = entry;
    const isTap = tool === 'phone_tap_element' && target?.selector !== undefined && !isSwitch(target);
    if (isPress(entry, 'back')) {
      const lastTap = way.findLastIndex((each) => each.tool === 'phone_tap_element');
      way = way.slice(0, Math.max(0, lastTap));
    } else if (isTap || tool === 'phone_alert' || (tool === 'phone_scroll' && (!target || target.selector))) {
      way.push(entry);
      const wasHere = way.findIndex((each) => fingerprint?.after && each.fingerprint?.before === fingerprint.after);
      if (wasHere >= 0) way = way.slice(0, wasHere);
    }
  }
  return way;
}

/** A field keeps its text for the next run, and an app asks for a permission only once. */
function repeatable(step: Audited, previous: Audited | undefined): Audited {
  const { tool, app, target, arguments: given } = step;
  if (tool === 'phone_type' && target?.empty) return { ...step, arguments: { ...given, clear: true } };
  const comesOnce = tool === 'phone_alert' && (previous?.tool === LAUNCH || app === HOME_SCREEN);
  return comesOnce ? { ...step, arguments: { ...given, if_present: true } } : step;
}
