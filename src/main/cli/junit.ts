import type { FlowVerdict } from '../../preload/contract/flow.ts';

export interface FlowResult extends FlowVerdict {
  file: string;
  name: string;
  seconds: number;
}

export function junitReport(results: FlowResult[]): string {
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

function testCase({ file, name, status, seconds, message = '' }: FlowResult): string {
  const tag = status === 'failed' ? 'failure' : 'error';
  const problem =
    status === 'passed' ? '' : `<${tag} message="${asText(message.split('\n')[0] ?? '')}">${asText(message)}</${tag}>`;
  return `<testcase name="${asText(name)}" classname="${asText(file)}" time="${seconds.toFixed(3)}">${problem}</testcase>`;
}

/** XML has no way to write most control characters at all. */
function asText(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
