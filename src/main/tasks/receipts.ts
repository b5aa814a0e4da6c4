import { effectsOf, type LoggedEffect, sectionsOf } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { counted } from '../../preload/contract/entry-wording.ts';
import { ENDINGS, type Ending, type Receipt, type Step } from '../../preload/contract/task.ts';
import { deedOf, fateOf, NOTHING_ELSE, stepsHeading } from '../../preload/contract/task-wording.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { SEEKING_TOOL } from '../flows/step-parts.ts';
import { deedOf as effectLine } from '../report/report.ts';
import { oneLine } from '../screen/text.ts';
import { toolNamed } from '../tools/catalog.ts';
import type { TaskRecord } from './task.ts';

/** More than a day's tasks, for the limits that outlast a restart. */
const MOST_TASKS = 500;
const SET_KINDS = ['Switch', 'Toggle', 'Slider', 'Stepper', 'PickerWheel'];

/** An agent knows what it did, so it gets only the last few. */
const MOST_STEPS_TOLD = 5;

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
  const outside = effects.filter((each) => !each.taskLines && (each.beyondTask || sectionsOf(each).length > 0));
  const listed = new Set([...effects.filter(({ taskLines }) => taskLines), ...outside].map(({ seq }) => seq));
  const steps = sent.filter((entry) => !listed.has(entry.seq) && !onlyMoves(entry));
  const stepOf = (entry: AuditEntry): Step => ({ seq: entry.seq, time: entry.time, summary: shown(entry).summary });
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
    end: end && { ending: end.arguments.ending as Ending, time: end.time },
    isHolding,
    done: plan.allow.map((_line, at) => effects.filter(({ taskLines }) => taskLines?.includes(at))),
    outside,
    alsoSet: steps.filter(setsValue).map(stepOf),
    otherSteps: steps.filter((entry) => !setsValue(entry)).map(stepOf),
    refusedLooks: entries.filter(({ kind, error }) => kind !== 'control' && error?.code === 'app_not_allowed').length,
    range: first && last && { fromSeq: first.parent ?? first.seq, toSeq: last.seq },
  };
}

function onlyMoves({ tool }: AuditEntry): boolean {
  return tool === SEEKING_TOOL || toolNamed(tool)?.onlyMoves === true;
}

function setsValue({ target, outcome }: AuditEntry): boolean {
  return outcome === 'applied' && SET_KINDS.includes(target?.kind ?? '');
}

/** For an agent or a terminal. `#9` is the log's entry, which has the pictures. */
export function receiptLines({ plan, end, done, outside, alsoSet, otherSteps, refusedLooks }: Receipt): string[] {
  const lineFor = (effect: LoggedEffect): string => `  #${effect.seq} ${fateOf(effect)}: ${effectLine(effect)}`;
  const stepLine = ({ seq, summary }: Step): string => `  #${seq} ${summary}`;
  const allowed = plan.allow.flatMap((line, at) => {
    const sent = (done[at] ?? []).filter(({ result }) => result !== 'not_sent');
    const count = line.isLeftToRules ? 'left to the standing rules' : `${sent.length} of ${line.times}`;
    return [`${deedOf(line)}: ${count}`, ...(done[at] ?? []).map(lineFor)];
  });
  return [
    `Receipt, from the log. ${end ? ENDINGS[end.ending] : 'Still running'}.`,
    ...allowed,
    ...(alsoSet.length > 0 ? ['Also changed, which uses up no line:', ...alsoSet.map(stepLine)] : []),
    ...(otherSteps.length > 0
      ? [`${stepsHeading(otherSteps)}:`, ...otherSteps.slice(-MOST_STEPS_TOLD).map(stepLine)]
      : []),
    outside.length > 0 ? 'Outside the plan:' : NOTHING_ELSE,
    ...outside.map(lineFor),
    ...(refusedLooks > 0 ? [`${counted(refusedLooks, 'call')} met an app or a site that it may not see.`] : []),
  ].map((line) => line.slice(0, 2) + oneLine(line.slice(2)));
}
