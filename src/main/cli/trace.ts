import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import type { TraceOptions } from '../../preload/contract/trace-export.ts';
import { AuditLog } from '../audit/audit-log.ts';
import type { EntryRange } from '../audit/conditions.ts';
import { saveTrace, traceChunks } from '../audit/trace-export.ts';
import { TraceSource } from '../audit/trace-source.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { settingsFor } from '../host/host.ts';
import { buildPolicy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';
import { wholeNumber } from './host-flags.ts';
import { printable } from './printable.ts';

type Format = TraceOptions['format'];

interface Flags {
  format?: Format;
  json?: boolean;
  output?: string;
  from?: number;
  to?: number;
  pictures: boolean;
}

const sequenceNumber = wholeNumber(Number.POSITIVE_INFINITY, 'A step is named by its number.');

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

async function write({ format, json, output, from: fromSeq, to: toSeq, pictures }: Flags): Promise<void> {
  const chosen = format ?? (json ? 'json' : formatOf(output ?? ''));
  const range = fromSeq === undefined && toSeq === undefined ? undefined : { fromSeq, toSeq };
  await withSource({ range, pictures }, (source) =>
    output ? toFile(source, chosen, output) : toStdout(source, chosen),
  );
}

/** With pictures, in the format that the file's name says. `config` names a settings file. */
export function writeTraceFile(
  file: string,
  range: EntryRange,
  { config, mode }: { config?: string; mode: number },
): Promise<void> {
  return withSource({ range, pictures: true, config }, (source) => saveTrace(source, formatOf(file), file, { mode }));
}

function formatOf(file: string): Format {
  return /\.html?$/i.test(file) ? 'html' : 'json';
}

/** Without a range, the latest run. */
async function withSource(
  { range, pictures, config }: { range?: EntryRange; pictures: boolean; config?: string },
  use: (source: TraceSource) => Promise<void>,
): Promise<void> {
  const file = auditFileIn(homeFolder());
  if (!existsSync(file)) throw new Error(`Nothing has been recorded in ${file} yet.`);
  const { audit, policy } = settingsFor({ config }).values;
  const log = new AuditLog(file, audit);
  try {
    const { redactor } = buildPolicy(policy, new TypedSecrets());
    const source = new TraceSource(log, range ?? { run: log.latestRun() }, redactor, pictures);
    if (source.seqs.length === 0) throw new Error('There are no steps in that range.');
    await use(source);
  } finally {
    log.close();
  }
}

async function toFile(source: TraceSource, format: Format, file: string): Promise<void> {
  const showInPlace = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  // Stopping this way takes the unfinished file away.
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort(new Error('The export was stopped, and nothing was saved.'));
  process.once('SIGINT', interrupt);
  try {
    await saveTrace(source, format, file, {
      signal: interrupted.signal,
      onProgress: ({ done, total }) => showInPlace(`Writing step ${done} of ${total}`),
    });
  } finally {
    process.off('SIGINT', interrupt);
    showInPlace('');
  }
  console.error(`Wrote ${source.seqs.length} entries to ${file}.`);
}

async function toStdout(source: TraceSource, format: Format): Promise<void> {
  async function* forReader(): AsyncGenerator<string> {
    for await (const chunk of traceChunks(source, format)) yield process.stdout.isTTY ? printable(chunk) : chunk;
  }
  await pipeline(forReader, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code !== 'EPIPE') throw error;
  });
}
