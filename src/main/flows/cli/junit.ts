import type { FlowVerdict } from '../../../preload/contract/flow.ts';
import { SHAREABLE, writeAtomically } from '../../config/write-atomically.ts';
import type { TestCase } from './cases.ts';
import { shortPath } from './files.ts';

export interface FlowResult extends FlowVerdict {
  file: string;
  name: string;
  seconds: number;
  /** Which row of `--data` it ran with. */
  row?: number;
  /** Where it ran, when there were several phones. */
  phone?: string;
  /** It passed on a retry. */
  flaky?: boolean;
  /** The messages of the attempts before the last. */
  earlier_failures?: string[];
  artifacts?: string[];
}

/** A run that has not ended is an error, so the report is true whenever the command is killed. */
export function writeJunit(path: string, cases: TestCase[], ended: Map<TestCase, FlowResult>): void {
  const unfinished = { status: 'invalid', seconds: 0, message: 'The command ended before this flow did.' } as const;
  writeAtomically(
    path,
    junitReport(cases.map((each) => ended.get(each) ?? { file: each.file, name: each.name, ...unfinished })),
    { mode: SHAREABLE },
  );
}

function junitReport(results: FlowResult[]): string {
  const count = (status: FlowResult['status']): number => results.filter((result) => result.status === status).length;
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = `name="tapwarden" tests="${results.length}" failures="${count('failed')}" errors="${count('invalid')}" time="${time}"`;
  const lines = [
    `<testsuites ${totals}>`,
    `<testsuite ${totals}>`,
    ...results.map(testCase),
    '</testsuite>',
    '</testsuites>',
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}

/** Retries are written as Maven's Surefire writes them, and files as Jenkins and GitLab look for them. */
function testCase(result: FlowResult): string {
  const {
    file,
    name,
    status,
    seconds,
    message = '',
    phone,
    flaky,
    reason,
    earlier_failures: earlier = [],
    artifacts = [],
  } = result;
  const problem = (tag: string, text: string): string =>
    `<${tag} message="${asText(text.split('\n')[0] ?? '')}">${asText(text)}</${tag}>`;
  const properties = Object.entries({ phone, flaky, reason }).flatMap(([key, value]) =>
    value ? `<property name="${key}" value="${asText(`${value}`)}"/>` : [],
  );
  const attachments = artifacts.map((path) => `[[ATTACHMENT|${asText(shortPath(path))}]]\n`);
  const parts = [
    properties.length > 0 && `<properties>${properties.join('')}</properties>`,
    status !== 'passed' && problem(status === 'failed' ? 'failure' : 'error', message),
    ...earlier.map((text) => problem(flaky ? 'flakyFailure' : 'rerunFailure', text)),
    attachments.length > 0 && `<system-out>\n${attachments.join('')}</system-out>`,
  ];
  return `<testcase name="${asText(name)}" classname="${asText(file)}" time="${seconds.toFixed(3)}">${parts.filter(Boolean).join('')}</testcase>`;
}

/** XML has no way to write most control characters at all. */
function asText(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
