import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import { describeRefusal, type RefusalBody, whatWasSent } from '../../refusal.ts';
import type { FlowFailure, SourceLine } from '../report.ts';
import type { RunEnd } from '../tools/run-to-end.ts';
import { adviceFor } from './advice.ts';
import type { TestCase } from './cases.ts';
import { shortPath } from './files.ts';
import type { FlowResult } from './junit.ts';

const REDACTED_ADVICE =
  'That text is redacted before a flow sees the screen. Look for other text, or have policy.redact_patterns replace the built-in patterns: [] hides nothing.';

const sourceLine = ({ file = '', line }: SourceLine): string => `${shortPath(file)}${line ? `:${line}` : ''}`;

/** Why a run did not pass: where, what was wanted, and what is there. */
export function describeEnd({ report, refusal }: RunEnd): string | undefined {
  if (report?.failure) return describeFailure(report.failure, refusal);
  const place = refusal?.step ? `Step ${refusal.step} (${refusal.step_name}): ` : '';
  return refusal && place + describeRefusal({ ...refusal, hint: adviceFor(refusal.error, refusal.hint) });
}

/** The values that a failed run had from its row of data. */
export function describeRow({ data }: TestCase, { report, status }: RunEnd): string | undefined {
  if (!data || status === 'passed') return undefined;
  const values = Object.entries(report?.inputs ?? {})
    .filter(([name]) => data.inputs.includes(name))
    .map(([name, text]) => `${name}=${text === null ? '(hidden)' : JSON.stringify(text)}`);
  return ['With the row at', sourceLine(data) + (values.length > 0 ? ':' : ''), ...values].join(' ');
}

function describeFailure(failure: FlowFailure, refusal: RefusalBody | undefined): string {
  const { place, code, message, wanted, includedBy, title, alert, buttons = [], nearest = [], cleanUp } = failure;
  const facts: [string, (string | undefined)[]][] = [
    ['wanted', wanted.split('\n')],
    ['differs', [failure.differs]],
    ['nearest', nearest.map(({ line }) => line)],
    ['matches', refusal?.matches ?? []],
    ['apps', [refusal?.apps?.map((name) => JSON.stringify(name)).join(', ')]],
    ['screen', [title && JSON.stringify(title)]],
    ['alert', [alert && JSON.stringify(alert)]],
    ['buttons', [buttons.map((name) => JSON.stringify(name)).join(', ')]],
    ['sent', [refusal && hasTrait(refusal.error, 'policy') ? whatWasSent(refusal) : undefined]],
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
  if (seeksRedacted && hasTrait(code, 'redactedText')) return REDACTED_ADVICE;
  return refusal && adviceFor(refusal.error, refusal.hint);
}

export function describeResult(result: FlowResult): string {
  const { status, flaky, name, seconds, phone, message, earlier_failures: earlier = [], outputs = {} } = result;
  const details = [
    ...earlier.map((failure, at) => `attempt ${at + 1} failed: ${failure.split('\n')[0]}`),
    ...(result.reason ? [`stopped early: ${JSON.stringify(result.reason)}`] : []),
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
