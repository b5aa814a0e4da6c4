import { effectsOf, type LoggedEffect, sectionsOf } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { Ending, Receipt, Step, TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { SEEKING_TOOL } from '../flows/step-parts.ts';
import type { Redactor } from '../policy/redactor.ts';
import { SHUTTING_DOWN } from '../refusal.ts';
import { isSameText } from '../rules/pure/names.ts';
import { toolNamed } from '../tools/catalog.ts';
import { isAt } from './narrowing.ts';
import type { TaskRecord } from './task.ts';

/** More than a day's tasks, for the limits that outlast a restart. */
const MOST_TASKS = 500;
const SET_KINDS = ['Switch', 'Toggle', 'Slider', 'Stepper', 'PickerWheel'];

/** The entries that mark out one task. */
export interface Marks {
  id: string;
  start: AuditEntry;
  record: TaskRecord;
  end?: AuditEntry;
  isReleased: boolean;
}

/** The latest tasks, the newest first. */
export function marksIn(log: Pick<AuditLog, 'taskMarks'>): Marks[] {
  const entries = log.taskMarks(3 * MOST_TASKS);
  const byTask = new Map(entries.map((entry) => [`${entry.task} ${entry.tool}`, entry]));
  const markOf = (id: string, tool: string): AuditEntry | undefined => byTask.get(`${id} ${tool}`);
  return entries
    .flatMap((start): Marks[] => {
      const { tool, task: id } = start;
      if (tool !== 'task' || !id) return [];
      const record = start.arguments as unknown as TaskRecord;
      return [{ id, start, record, end: markOf(id, 'task_end'), isReleased: markOf(id, 'task_release') !== undefined }];
    })
    .reverse()
    .slice(0, MOST_TASKS);
}

/** `shown` makes an entry fit for whoever gets the receipt. */
export function receiptOf(
  marks: Marks,
  log: Pick<AuditLog, 'range'>,
  shown: (entry: AuditEntry) => AuditEntry,
  isHolding: boolean,
): Receipt {
  const { id, start, end } = marks;
  const { agent, key, principal: _, clientId: __, heldMinutes, ...plan } = marks.record;
  const entries = log.range({ fromSeq: start.seq, toSeq: end?.seq, task: id });
  const effects = entries
    .filter(({ decisions }) => decisions)
    .flatMap((entry) => effectsOf(shown(entry)))
    // A task's end withdraws its cards, a moment before their entries say so.
    .map((effect) => (end && effect.cause === 'waiting' ? { ...effect, cause: undefined } : effect));
  const sent = entries.filter(({ inputs }) => inputs > 0);
  const done = plan.allow.map((_line, at) => effects.filter((effect) => linesOf(effect, plan).includes(at)));
  const planned = new Set(done.flat());
  const outside = effects.filter((each) => !planned.has(each) && (each.beyondTask || sectionsOf(each).length > 0));
  // Text may have been typed before the Return that was never sent.
  const listed = new Set([...planned, ...outside].filter(({ result }) => result !== 'not_sent').map(({ seq }) => seq));
  const steps = sent.filter((entry) => !listed.has(entry.seq) && !onlyMoves(entry));
  const stepOf = (entry: AuditEntry): Step => {
    const { seq, time, inputs, outcome } = entry;
    const { summary } = shown(entry);
    const isCutShort = inputs > 0 && (outcome === 'refused' || outcome === 'waiting');
    return { seq, time, summary: summary && isCutShort ? `Only in part: ${summary}` : summary };
  };
  const undrivable = entries.findLast(
    ({ error }) => error?.code === 'not_drivable' && error.message !== SHUTTING_DOWN.message,
  );
  const refused = entries.filter(({ kind, error }) => kind !== 'control' && error?.code === 'app_not_allowed');
  const batches = new Set(refused.map(({ parent }) => parent));
  const [first, last] = [sent[0], sent.at(-1)];
  return {
    id,
    agent,
    key,
    phone: start.phone,
    phoneId: start.phoneId,
    simulated: start.simulated,
    plan,
    approver: start.approver,
    startedAt: start.time,
    until: start.time + (end ? heldMinutes : plan.minutes) * 60_000,
    end: end && { ending: end.arguments.ending as Ending, time: endedAt(end, start, entries) },
    isHolding,
    done,
    outside,
    alsoSet: steps.filter(setsValue).map(stepOf),
    otherSteps: steps.filter((entry) => !setsValue(entry)).map(stepOf),
    // A batch fails with the refusal of its step, which says more.
    refused: refused.filter(({ seq }) => !batches.has(seq)).map(stepOf),
    trouble: undrivable && { ...stepOf(undrivable), summary: shown(undrivable).error?.message ?? '' },
    range: first && last && { fromSeq: first.parent ?? first.seq, toSeq: last.seq },
  };
}

/** After a crash the end is logged at the next start, and the task's last entry is the last sign of it. */
function endedAt(end: AuditEntry, start: AuditEntry, entries: AuditEntry[]): number {
  if (end.run === start.run) return end.time;
  const { time, durationMs = 0 } = entries.findLast(({ run }) => run === start.run) ?? start;
  return time + durationMs;
}

/** For the owner, the oldest first. */
export function receiptsSince(since: number, log: AuditLog, redactor: Redactor): Receipt[] {
  return marksIn(log)
    .filter(({ start, end, record }) => (end?.time ?? start.time + record.minutes * 60_000) >= since)
    .map((marks) => receiptOf(marks, log, (entry) => redactor.entry(entry), false))
    .filter(isWorthTelling)
    .reverse();
}

/** An agent can begin task after task with no yes, and try nothing in them. */
export function isWorthTelling({ approver, range, outside, refused }: Receipt): boolean {
  return Boolean(approver || range) || outside.length + refused.length > 0;
}

/** A line that is left to the rules grants nothing, so the log names the rule in its place. */
function linesOf(effect: LoggedEffect, { allow }: TaskPlan): number[] {
  if (effect.decidedBy !== 'rule' || effect.verdict === 'denied') return effect.taskLines ?? [];
  const isAbout = (line: TaskLine): boolean =>
    line.effect.some((each) => effect.effects.includes(each)) &&
    (!line.to || line.to.some((name) => isSameText(name, effect.recipient)));
  const at = allow.findIndex((line) => line.isLeftToRules && isAt(line, effect) && isAbout(line));
  return at < 0 ? [] : [at];
}

function onlyMoves({ tool }: AuditEntry): boolean {
  return tool === SEEKING_TOOL || toolNamed(tool)?.onlyMoves === true;
}

function setsValue({ target, outcome }: AuditEntry): boolean {
  return outcome === 'applied' && SET_KINDS.includes(target?.kind ?? '');
}
