import { durationOf, FINDING_WORDS, type Finding, type LiveReport } from '../../preload/contract/live-check.ts';
import { ellipsize } from '../screen/text.ts';

const LONGEST_DETAIL = 400;
/** A label can hold quotation marks of its own, so all from the first mark to the last goes. */
const QUOTED = /["“].*["”]|["“].*|(?<!\p{L})['‘].*['’](?!\p{L})/gsu;
/** Addresses, paths, UDIDs and the bundle ids of other apps. */
const IDENTIFYING = /\S*(?:@|:\/\/|[/\\]\S+[/\\]|[\da-f]{8}-?[\da-f]{4}|\w\.[\w-]+\.\w)\S*/gi;
/** A host with a port or a dot in its name. Our own remedies name settings, which look the same. */
const HOST = /\S*(?:[\w\]]:\d{2,5}\b|(?<![\w-])(?!(?:signing|policy|timing)\.)[\w-]{2,}\.[a-z]{2})\S*/gi;

/** A report is meant for a public bug, and a refusal may quote the screen, where Settings shows its owner's name. */
export function withoutPrivateText(detail: string): string {
  const unquoted = detail.replace(QUOTED, '…').replace(/\s+/g, ' ');
  return ellipsize(unquoted, LONGEST_DETAIL).replace(IDENTIFYING, '…').replace(HOST, '…');
}

export function summaryOf(findings: Finding[]): string {
  const count = (wanted: Finding['result']): number => findings.filter(({ result }) => result === wanted).length;
  const others = [
    [count('failed'), 'failed'],
    [count('note'), 'with a note'],
    [count('skipped'), 'skipped'],
  ].flatMap(([number, words]) => (number ? `, ${number} ${words}` : []));
  return `${count('held')} of ${findings.length} assumptions held${others.join('')}.`;
}

/** To paste into a bug report. */
export function reportAsMarkdown({ tapwarden, computer, phone, findings }: LiveReport): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/[\\|<[`*_]/g, '\\$&')).join(' | ')} |`;
  return [
    '# Tapwarden live check',
    '',
    summaryOf(findings),
    '',
    `- Tapwarden ${tapwarden}`,
    `- ${computer}`,
    `- ${phone}`,
    '',
    line(['Result', 'Assumption', 'Time', 'Detail']),
    line(['---', '---', '---:', '---']),
    ...findings.map((each) => line([FINDING_WORDS[each.result], each.assumption, durationOf(each), each.detail])),
    '',
  ].join('\n');
}
