import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { SECTION_TITLES, SECTIONS } from '../../preload/contract/account.ts';
import { phoneOf } from '../../preload/contract/entry-wording.ts';
import type { Report, ReportLine } from '../../preload/contract/report.ts';
import type { Receipt } from '../../preload/contract/task.ts';
import { AuditLog } from '../audit/audit-log.ts';
import { hasLostEntries, WHAT_IS_LOST } from '../audit/lost-log.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { settingsFor } from '../host/host.ts';
import { buildPolicy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';
import { emptyReport, reportSince } from '../report/report.ts';
import { linesForOwner } from '../tasks/receipt-text.ts';
import { receiptsSince } from '../tasks/receipts.ts';

type FullReport = Report & { receipts: Receipt[] };

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export function addReport(program: Command): void {
  program
    .command('report')
    .description('say what was sent, paid, deleted, denied, left unanswered and halted, with the tasks’ receipts')
    .option('--since <when>', 'such as 90m, 24h, 7d or 2027-01-31; by default 24h', startOf)
    .option('--json', 'print JSON')
    .action(async ({ since = startOf('24h'), json }: { since?: number; json?: boolean }) => {
      const report = await readReport(since);
      console.log(json ? JSON.stringify(report) : describeReport(report));
    });
}

/** SQLite lets it read beside a running host. */
async function readReport(since: number): Promise<FullReport> {
  const home = homeFolder();
  const file = auditFileIn(home);
  const gap = { time: Date.now(), sentence: `${WHAT_IS_LOST}.` };
  if (!existsSync(file))
    return { ...emptyReport(since), receipts: [], ...(hasLostEntries(home, undefined) && { gap }) };
  const { audit, policy } = settingsFor({}).values;
  const log = new AuditLog(file, audit);
  try {
    const { redactor } = buildPolicy(policy, new TypedSecrets());
    const report = { ...(await reportSince(since, log, redactor)), receipts: receiptsSince(since, log, redactor) };
    return hasLostEntries(home, log) ? { ...report, gap } : report;
  } finally {
    log.close();
  }
}

function startOf(text: string): number {
  const [, count, unit = ''] = /^\s*(\d+(?:\.\d+)?)\s*([mhdw])\s*$/i.exec(text) ?? [];
  const unitMs = UNIT_MS[unit.toLowerCase()];
  if (unitMs) return Math.max(0, Math.round(Date.now() - Number(count) * unitMs));
  // A date alone starts at this computer's midnight.
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T00:00` : text) : Number.NaN;
  if (!Number.isNaN(time)) return time;
  throw new InvalidArgumentError('Give a length of time such as 90m, 24h or 7d, or a date such as 2027-01-31.');
}

function describeReport(report: FullReport): string {
  const when = new Intl.DateTimeFormat('en-GB', { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' });
  const prefixOf = phonePrefixes(SECTIONS.flatMap((section) => report[section]));
  const sections = SECTIONS.filter((section) => report[section].length > 0).map((section) =>
    [
      `${SECTION_TITLES[section]}: ${report[section].length}`,
      ...report[section].map((line) => `  ${when.format(line.time)}  #${line.seq}  ${prefixOf(line)}${line.sentence}`),
    ].join('\n'),
  );
  const nothing = 'Nothing was sent, paid, deleted, denied, left unanswered or halted.';
  const parts = [...(report.gap ? [report.gap.sentence] : []), ...sections];
  const receipts = report.receipts.map((each) => `${when.format(each.startedAt)}  ${linesForOwner(each).join('\n  ')}`);
  return [`Since ${when.format(report.since)}`, ...(parts.length > 0 ? parts : [nothing]), ...receipts].join('\n\n');
}

/** Where there are several phones, each goes by its latest title, and by its id too if another has had that title. */
function phonePrefixes(lines: ReportLine[]): (line: ReportLine) => string {
  const idOf = ({ phoneId, phone }: ReportLine): string => phoneId ?? phone;
  const real = lines.filter(({ simulated }) => !simulated).sort((a, b) => a.seq - b.seq);
  const names = new Map(real.map((line) => [idOf(line), phoneOf(line)]));
  return (line) => {
    if (line.simulated || names.size < 2) return '';
    const name = names.get(idOf(line));
    const isShared = [...names.values()].filter((each) => each === name).length > 1;
    return isShared && line.phoneId ? `${name} (${line.phoneId}): ` : `${name}: `;
  };
}
