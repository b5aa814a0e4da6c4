import type { FlowFailure, SourceLine } from '../flows/report.ts';
import { describeRefusal, type RefusalBody } from '../refusal.ts';
import type { RunEnd } from '../tools/sequences/run-to-end.ts';
import { shortPath } from './flow-files.ts';
import type { FlowResult } from './junit.ts';
import { HOW_TO_RESUME } from './resume.ts';

const REDACTED_ADVICE =
  'That text is redacted before a flow sees the screen. Look for other text, or take its pattern out of policy.redact_patterns.';
const UNATTENDED_ADVICE =
  'To run it unattended, it needs an allow rule under [[policy.rules]] that is within its limits and names no `agent`, since a flow run has no key. To be asked, run it on a terminal or with the window open, unless policy.approvers leaves those out.';

/** A refusal's own hint is for an agent. These stand in for those that would mislead the author of a flow. */
const ADVICE: Record<string, string> = {
  element_not_found: '',
  expectation_failed: '',
  timeout: '',
  action_rejected_by_policy: '',
  element_ambiguous: 'Narrow the selector, such as with `below`, `within` or `index`.',
  element_hidden: 'Add a `scroll` with `until` before this step.',
  alert_present: 'Add an `alert` step before this one.',
  session_halted: HOW_TO_RESUME,
  no_alert: 'If the alert does not always come, add `if_present: true`.',
};

const sourceLine = ({ file = '', line }: SourceLine): string => `${shortPath(file)}${line ? `:${line}` : ''}`;

/** Why a run did not pass: where, what was wanted, and what is there. */
export function describeEnd({ report, refusal }: RunEnd): string | undefined {
  if (report?.failure) return describeFailure(report.failure, refusal);
  const place = refusal?.step ? `Step ${refusal.step} (${refusal.step_name}): ` : '';
  return refusal && place + describeRefusal({ ...refusal, hint: ADVICE[refusal.error] || refusal.hint });
}

function describeFailure(failure: FlowFailure, refusal: RefusalBody | undefined): string {
  const { place, code, message, wanted, includedBy, title, alert, nearest = [], cleanUp } = failure;
  const isAboutFinding = ['element_not_found', 'timeout', 'unmet', 'no_effect'].includes(code);
  const rows = isAboutFinding ? nearest.map(({ line }) => line) : [];
  const facts: [string, (string | undefined)[]][] = [
    ['wanted', wanted.split('\n')],
    ['differs', [isAboutFinding ? failure.differs : undefined]],
    ['nearest', rows],
    ['matches', refusal?.matches ?? []],
    ['screen', [title && JSON.stringify(title)]],
    ['alert', [alert && JSON.stringify(alert)]],
    ['from', includedBy.map(sourceLine)],
    ['finally', [cleanUp]],
  ];
  const details = facts.flatMap(([name, texts]) =>
    texts.filter(Boolean).map((text, at) => `  ${(at === 0 ? `${name}:` : '').padEnd(9)}${text}`),
  );
  const lines = [`${sourceLine(failure)}: ${place}: ${code}: ${message}`, ...details, adviceOn(failure, refusal)];
  return lines.filter(Boolean).join('\n');
}

function adviceOn({ code, seeksRedacted }: FlowFailure, refusal: RefusalBody | undefined): string | undefined {
  if (code === 'action_requires_approval') return UNATTENDED_ADVICE;
  if (seeksRedacted && ['not_supported', 'element_not_found'].includes(code)) return REDACTED_ADVICE;
  return ADVICE[code] ?? refusal?.hint;
}

export function describeResult(result: FlowResult): string {
  const { status, flaky, name, seconds, phone, message, earlier_failures: earlier = [], outputs = {} } = result;
  const details = [
    ...earlier.map((failure, at) => `attempt ${at + 1} failed: ${failure.split('\n')[0]}`),
    ...(message?.split('\n') ?? []),
    ...Object.entries(outputs).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
    ...(result.artifacts ?? []).map((file) => `kept ${shortPath(file)}`),
  ];
  const head = `${flaky ? 'flaky' : status}: ${name} (${seconds.toFixed(1)} s${phone ? ` on ${phone}` : ''})`;
  return [head, ...details.map((line) => `  ${line}`)].join('\n');
}

export function describeTotals(results: FlowResult[], seconds: number): string {
  const words = results.map(({ flaky, status }) => (flaky ? 'flaky' : status));
  const totals = ['passed', 'flaky', 'failed', 'invalid']
    .map((word) => ({ word, count: words.filter((each) => each === word).length }))
    .filter(({ count }) => count > 0);
  return `${totals.map(({ word, count }) => `${count} ${word}`).join(', ')} (${seconds.toFixed(1)} s)`;
}
