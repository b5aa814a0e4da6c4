import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { AuditLog } from '../audit/audit-log.ts';
import { exportTrace, renderTrace } from '../audit/trace.ts';
import { homeFolder } from '../config/home.ts';
import { settingsFor } from '../host/host.ts';
import { Redactor } from '../policy/redactor.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';

interface Flags {
  format?: 'json' | 'html';
  json?: boolean;
  output?: string;
  from?: number;
  to?: number;
  pictures: boolean;
}

export function addTrace(program: Command): void {
  program
    .command('trace')
    .description('hand a run to someone else')
    .command('export')
    .description('write the latest run, or a range of steps, as JSON or as one HTML file')
    .addOption(
      new Option('--format <format>', 'by default, what the file name says, or else json').choices(['json', 'html']),
    )
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .option('-o, --output <file>', 'write here instead of to stdout')
    .option('--from <seq>', 'first step', sequenceNumber)
    .option('--to <seq>', 'last step', sequenceNumber)
    .option('--no-pictures', 'leave the pictures out')
    .action(write);
}

function write({ format, json, output, from: fromSeq, to: toSeq, pictures }: Flags): void {
  const file = join(homeFolder(), 'audit.db');
  if (!existsSync(file)) throw new Error(`Nothing has been recorded in ${file} yet.`);
  const { audit, policy } = settingsFor({}).values;
  const log = new AuditLog(file, audit);
  const run = fromSeq === undefined && toSeq === undefined ? log.lastStartId() : undefined;
  const trace = exportTrace(
    log,
    { run, fromSeq, toSeq },
    new Redactor(policy.redact_patterns, new TypedSecrets(), policy.extra_redact_patterns),
    pictures,
  );
  log.close();
  if (trace.steps.length === 0) throw new Error('There are no steps in that range.');

  const text = renderTrace(trace, format ?? (!json && /\.html?$/i.test(output ?? '') ? 'html' : 'json'));
  if (output) {
    writeFileSync(output, text, { mode: 0o600 });
    console.error(`Wrote ${trace.steps.length} steps to ${output}.`);
  } else console.log(text);
}

function sequenceNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A step is named by its number.');
}
