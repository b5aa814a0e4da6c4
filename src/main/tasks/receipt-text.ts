// A receipt as plain text. `#9` is the log's entry, which has the pictures.
import type { LoggedEffect } from '../../preload/contract/account.ts';
import { ENDINGS, type Receipt, type Step, type TaskLine } from '../../preload/contract/task.ts';
import {
  deedOf,
  fateOf,
  NOTHING_ELSE,
  refusedHeading,
  stepsHeading,
  TROUBLE_HEADING,
} from '../../preload/contract/task-wording.ts';
import { effectLine } from '../report/report.ts';
import { curlyQuoted, oneLine } from '../screen/text.ts';

/** An agent knows what it did, so it gets only the last few. */
const MOST_STEPS_TOLD = 5;
const LONGEST_GOAL = 200;

/** Without `hasOwnWords`, the plan's lines go by their numbers. */
export function linesForAgent(receipt: Receipt, hasOwnWords: boolean): string[] {
  const numbered = ({ effect }: TaskLine, at: number): string => `Line ${at + 1} (${effect.join(', ')})`;
  return [
    `Receipt, from the log. ${stateOf(receipt)}.`,
    ...bodyOf(receipt, hasOwnWords ? deedOf : numbered, MOST_STEPS_TOLD),
  ];
}

export function linesForOwner(receipt: Receipt): string[] {
  const task = `${curlyQuoted(receipt.plan.goal, LONGEST_GOAL)}, the task of ${curlyQuoted(receipt.agent)}`;
  return [oneLine(`Receipt for ${task}. ${stateOf(receipt)}.`), ...bodyOf(receipt, deedOf, Number.POSITIVE_INFINITY)];
}

function stateOf({ end, until }: Receipt): string {
  if (end) return ENDINGS[end.ending];
  return until > Date.now() ? 'Not ended' : 'Its time is up and no end was logged, so Tapwarden may have crashed';
}

function whyOutside({ effects, beyondTask }: LoggedEffect): string {
  return beyondTask ? ` (${[effects.join(', '), beyondTask].filter(Boolean).join('; ')})` : '';
}

function bodyOf(
  { plan, done, outside, alsoSet, otherSteps, refused, trouble }: Receipt,
  nameOf: (line: TaskLine, at: number) => string,
  mostSteps: number,
): string[] {
  const lineFor = (effect: LoggedEffect): string => `  #${effect.seq} ${fateOf(effect)}: ${effectLine(effect)}`;
  const listed = (heading: string, steps: Step[], most = mostSteps): string[] => {
    if (steps.length === 0) return [];
    const lines = steps.slice(-most).flatMap(({ seq, summary }) => (summary ? `  #${seq} ${summary}` : []));
    if (lines.length === 0) return [`${heading}.`];
    return [`${heading}${steps.length > most ? `, of which the last ${most}` : ''}:`, ...lines];
  };
  const allowed = plan.allow.flatMap((line, at) => {
    const sent = (done[at] ?? []).filter(({ result }) => result !== 'not_sent');
    const count = line.isLeftToRules ? 'left to the standing rules' : `${sent.length} of ${line.times}`;
    return [`${nameOf(line, at)}: ${count}`, ...(done[at] ?? []).map(lineFor)];
  });
  return [
    ...allowed,
    ...listed('Also changed, which uses up no line', alsoSet, alsoSet.length),
    ...listed(stepsHeading(otherSteps), otherSteps),
    ...listed(TROUBLE_HEADING, trouble ? [trouble] : []),
    outside.length > 0 ? 'Outside the plan:' : NOTHING_ELSE,
    ...outside.map((effect) => lineFor(effect) + whyOutside(effect)),
    ...listed(refusedHeading(refused), refused),
  ].map((line) => line.slice(0, 2) + oneLine(line.slice(2)));
}
