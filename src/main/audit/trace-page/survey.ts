import { isDeepStrictEqual } from 'node:util';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { statusOf, type Tone } from '../../../preload/contract/entry-status.ts';
import { placeOf } from '../../../preload/contract/entry-wording.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import { isSentApproval } from '../open-entry.ts';
import { actorOf, isolated } from './text.ts';

/** The parts of the summary, in order. A step is in one at most. */
export const GROUPS = {
  paid: { title: 'Paid', tone: 'good' },
  sent: { title: 'Sent', tone: 'good' },
  deleted: { title: 'Deleted', tone: 'good' },
  approved: { title: 'Approved', tone: 'good' },
  uncertain: { title: 'Uncertain', tone: 'caution' },
  refused: { title: 'Refused', tone: 'danger' },
  failed: { title: 'Failed', tone: 'caution' },
  control: { title: 'Halts and settings', tone: 'quiet' },
} satisfies Record<string, { title: string; tone: Tone }>;

export type Group = keyof typeof GROUPS;

const GROUP_BY_EFFECT = [
  ['pay', 'paid'],
  ['send', 'sent'],
  ['delete', 'deleted'],
] as const;
const CONTROL_TOOLS = ['halt', 'phone_halt', 'resume', 'take_over', 'settings'];
const MOST_IN_FILM_STRIP = 60;

export const isLaunch = ({ tool }: AuditEntry): boolean => tool === 'phone_launch_app';

function groupOf(entry: AuditEntry): Group | undefined {
  const status = statusOf(entry);
  if (status === 'denied' || status === 'blocked' || status === 'unanswered') return 'refused';
  // An approved tap that left the screen as it was may still have done its work.
  if (status === 'unknown' || (entry.verdict === 'approved' && entry.inputs > 0 && status !== 'approved'))
    return 'uncertain';
  if (status === 'not_found' || status === 'failed' || status === 'stopped' || status === 'invalid') return 'failed';
  if (CONTROL_TOOLS.includes(entry.tool)) return 'control';
  if (entry.tool === 'approval' && !isSentApproval(entry)) return undefined;
  if (status !== 'approved' && !(status === 'applied' && entry.stakes)) return undefined;
  return GROUP_BY_EFFECT.find(([effect]) => entry.stakes?.effects.includes(effect))?.[1] ?? 'approved';
}

type Stop = Pick<AuditEntry, 'error' | 'failure'>;

/** A flow names its failed step. A batch, or a flow in an older log, only repeats that step's error. */
function wasStoppedBy(stop: Stop | undefined, { seq, error }: AuditEntry): boolean {
  if (stop?.failure) return stop.failure.seq === seq;
  return error !== undefined && isDeepStrictEqual(stop?.error, error);
}

/** What the top of the page needs to know of all the steps. It keeps their numbers, not the steps. */
export class Survey {
  readonly groups = new Map(Object.keys(GROUPS).map((group) => [group as Group, new Set<number>()]));
  readonly actors = new Set<string>();
  readonly phones = new Set<string>();
  readonly simulatedPhones = new Set<string>();
  readonly filmStrip: number[] = [];
  actions = 0;
  period?: { from: number; to: number };
  /** Only a step that asked records its app's name, so the others borrow it. */
  private readonly appNames = new Map<string | undefined, string>();
  /** The batches and flows that did not reach their end. */
  private readonly stopped = new Map<number, Stop>();

  constructor(private readonly redact: (text: string) => string) {}

  isInSummary(seq: number): boolean {
    return [...this.groups.values()].some((seqs) => seqs.has(seq));
  }

  /** As markup. */
  placeOf(entry: AuditEntry): string | undefined {
    // A launch records the app that it left, and its summary names the one that it opened.
    if (isLaunch(entry)) return undefined;
    const { app } = entry;
    const place = placeOf(entry, app && (appleAppName(app) ?? this.appNames.get(app) ?? app));
    return place && isolated(place);
  }

  add(entry: AuditEntry): void {
    const { seq, time, kind, actorKind } = entry;
    this.addToSummary(entry);
    this.actors.add(actorOf(entry));
    if (entry.stakes?.appName && !this.appNames.has(entry.app))
      this.appNames.set(entry.app, this.redact(entry.stakes.appName));
    this.phones.add(entry.phone);
    if (entry.simulated) this.simulatedPhones.add(entry.phone);
    this.period = { from: Math.min(time, this.period?.from ?? time), to: Math.max(time, this.period?.to ?? time) };
    if (kind !== 'input' || actorKind !== 'agent') return;
    this.actions += 1;
    if (this.filmStrip.length < MOST_IN_FILM_STRIP) this.filmStrip.push(seq);
  }

  /** One failure is listed once: as the step that failed, and not again as the batch or flow that it stopped. */
  private addToSummary(entry: AuditEntry): void {
    const { seq, parent, error, failure, step } = entry;
    const group = groupOf(entry);
    if (!group) return;
    if (parent !== undefined && wasStoppedBy(this.stopped.get(parent), entry))
      this.groups.get('failed')?.delete(parent);
    else if (group === 'failed' && step?.optional) return;
    this.groups.get(group)?.add(seq);
    if (statusOf(entry) === 'stopped') this.stopped.set(seq, { error, failure });
  }
}
