import { isDeepStrictEqual } from 'node:util';
import { effectsOf, type LoggedEffect, SECTION_TITLES, sectionsOf } from '../../../preload/contract/account.ts';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { statusOf, type Tone } from '../../../preload/contract/entry-status.ts';
import { phoneOf, placeOf } from '../../../preload/contract/entry-wording.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import { actorOf, isolated } from './text.ts';

/** The parts of the summary, in order. */
export const GROUPS = {
  paid: { title: SECTION_TITLES.paid, tone: 'good' },
  sent: { title: SECTION_TITLES.sent, tone: 'good' },
  deleted: { title: SECTION_TITLES.deleted, tone: 'good' },
  other: { title: SECTION_TITLES.other, tone: 'good' },
  uncertain: { title: 'Uncertain', tone: 'caution' },
  unsent: { title: SECTION_TITLES.unsent, tone: 'caution' },
  refused: { title: 'Refused', tone: 'danger' },
  failed: { title: 'Failed', tone: 'caution' },
  control: { title: 'Halts and settings', tone: 'quiet' },
} satisfies Record<string, { title: string; tone: Tone }>;

export type Group = keyof typeof GROUPS;

const CONTROL_TOOLS = ['halt', 'phone_halt', 'resume', 'take_over', 'settings'];
const MOST_IN_FILM_STRIP = 60;

export const isLaunch = ({ tool }: AuditEntry): boolean => tool === 'phone_launch_app';

function groupOfEffect(effect: LoggedEffect): Group | undefined {
  const [section] = sectionsOf(effect);
  if (!section || section === 'halted') return undefined;
  if (section === 'denied' || section === 'unanswered') return 'refused';
  return effect.result === 'unknown' ? 'uncertain' : section;
}

function groupOfStep(entry: AuditEntry): Group | undefined {
  const status = statusOf(entry);
  if (status === 'denied' || status === 'blocked' || status === 'unanswered') return 'refused';
  if (status === 'unknown') return 'uncertain';
  if (status === 'not_found' || status === 'failed' || status === 'stopped' || status === 'invalid') return 'failed';
  return CONTROL_TOOLS.includes(entry.tool) ? 'control' : undefined;
}

type Period = { from: number; to: number };

/** An entry is dated from its call, so a later one can be older. */
export function periodWith(time: number, period: Period = { from: time, to: time }): Period {
  return { from: Math.min(time, period.from), to: Math.max(time, period.to) };
}

type Stop = Pick<AuditEntry, 'error' | 'failure'>;

/** A flow names its failed step. A batch, or a flow in an older log, only repeats that step's error. */
function wasStoppedBy(stop: Stop | undefined, { seq, error }: AuditEntry): boolean {
  if (stop?.failure) return stop.failure.seq === seq;
  return error !== undefined && isDeepStrictEqual(stop?.error, error);
}

/** What the top of the page needs to know of all the steps. It keeps their effects and their numbers, not the steps. */
export class Survey {
  readonly groups = new Map(
    Object.keys(GROUPS).map((group) => [group as Group, { effects: [] as LoggedEffect[], steps: new Set<number>() }]),
  );
  readonly actors = new Set<string>();
  readonly phones = new Set<string>();
  readonly simulatedPhones = new Set<string>();
  readonly filmStrip: number[] = [];
  actions = 0;
  period?: Period;
  /** Only a step that asked records its app's name, so the others borrow it. */
  private readonly appNames = new Map<string | undefined, string>();
  /** The batches and flows that did not reach their end. */
  private readonly stopped = new Map<number, Stop>();

  constructor(private readonly redacted: (entry: AuditEntry) => AuditEntry) {}

  isInSummary(entry: AuditEntry): boolean {
    return effectsOf(entry).some(groupOfEffect) || [...this.groups.values()].some(({ steps }) => steps.has(entry.seq));
  }

  /** As markup. */
  placeOf(effect: Partial<LoggedEffect>): string | undefined {
    const { app } = effect;
    const place = placeOf(effect, app && (appleAppName(app) ?? this.appNames.get(app) ?? app));
    return place && isolated(place);
  }

  placeOfStep(entry: AuditEntry): string | undefined {
    // A launch records the app that it left, and its summary names the one that it opened.
    return isLaunch(entry) ? undefined : this.placeOf(effectsOf(entry).at(-1) ?? { app: entry.app });
  }

  add(entry: AuditEntry): void {
    const { seq, time, kind, actorKind } = entry;
    const effects = entry.decisions ? effectsOf(this.redacted(entry)) : [];
    this.addToSummary(entry, effects);
    this.actors.add(actorOf(entry));
    for (const { app, appName } of effects) if (appName) this.appNames.set(app, appName);
    // The practice phone and a real one may each have been the default.
    this.phones.add(JSON.stringify([entry.phone, entry.simulated]));
    if (entry.simulated) this.simulatedPhones.add(phoneOf(entry));
    this.period = periodWith(time, this.period);
    if (kind !== 'input' || actorKind !== 'agent') return;
    this.actions += 1;
    if (this.filmStrip.length < MOST_IN_FILM_STRIP) this.filmStrip.push(seq);
  }

  /** One failure is listed once: as the step that failed, and not again as the batch or flow that it stopped. */
  private addToSummary(entry: AuditEntry, effects: LoggedEffect[]): void {
    const { seq, parent, error, failure, step } = entry;
    let isToldByEffect = false;
    for (const effect of effects) {
      const group = groupOfEffect(effect);
      if (group) this.groups.get(group)?.effects.push(effect);
      isToldByEffect = group !== undefined && effect.result !== 'done';
    }
    const group = groupOfStep(entry);
    if (!group) return;
    if (parent !== undefined && wasStoppedBy(this.stopped.get(parent), entry))
      this.groups.get('failed')?.steps.delete(parent);
    else if (group === 'failed' && step?.optional) return;
    if (!isToldByEffect) this.groups.get(group)?.steps.add(seq);
    if (statusOf(entry) === 'stopped') this.stopped.set(seq, { error, failure });
  }
}
