// Exports long traces, each in a process of its own: npm run bench -- trace. docs/benchmarks.md gives the method.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AuditLog } from '../src/main/audit/audit-log.ts';
import { saveTrace } from '../src/main/audit/trace-export.ts';
import { TraceSource } from '../src/main/audit/trace-source.ts';
import { Redactor } from '../src/main/policy/redactor.ts';
import { TypedSecrets } from '../src/main/policy/typed-secrets.ts';
import { describeMachine, megabytesOf, report, timed } from './report.ts';

const [SHORT, LONG] = [5000, 50_000];
/** Two for each step fill the default budget of 500 MB. */
const PICTURE_BYTES = 5000;
const LIMITS = { picture_max_age_days: 14, picture_max_mb: 1e6 };

interface Figures {
  ms: number;
  peakMb: number;
  fileMb: number;
}

/** As in a real run, each step starts on the screen that the one before it ended on. */
function fillLog(file: string): void {
  const log = new AuditLog(file, LIMITS);
  const screen = (number: number): Buffer => Buffer.alloc(PICTURE_BYTES, `screen ${number} `);
  const stakes = { effects: ['send'], title: 'Dana', text: 'Running ten minutes late', appName: 'Messages' };
  for (let step = 0; step < LONG; step += 1) {
    const { seq } = log.append(
      {
        time: step * 1000,
        phone: 'default',
        actor: 'Benchmark',
        actorKind: 'agent',
        kind: 'input',
        tool: 'phone_tap_element',
        arguments: { selector: { label: `Row ${step}` } },
        summary: `Tapped “Row ${step}”`,
        inputs: 1,
        outcome: 'applied',
        ...(step % 10 === 0 && { verdict: 'approved', approver: 'console', stakes }),
      },
      true,
    );
    log.pictures.add(seq, 'before', screen(step));
    log.pictures.add(seq, 'after', screen(step + 1));
  }
  log.close();
}

async function exportOnce(file: string, format: 'html' | 'json', steps: number): Promise<Figures> {
  const output = `${file}.${format}`;
  const source = new TraceSource(
    new AuditLog(file, LIMITS),
    { toSeq: steps },
    new Redactor(undefined, new TypedSecrets()),
    true,
  );
  const ms = await timed(() => saveTrace(source, format, output));
  const fileMb = statSync(output).size / 1e6;
  rmSync(output);
  return { ms, fileMb, peakMb: megabytesOf(process.pid, 'VmHWM') };
}

function compare(file: string, format: string): void {
  const [short, long] = [SHORT, LONG].map((steps): Figures => {
    const args = [...process.execArgv, process.argv[1] as string, file, format, `${steps}`];
    const figures: Figures = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    console.log(`${format.toUpperCase()}, ${steps.toLocaleString('en')} steps`);
    report('file', figures.fileMb, 'MB');
    report('time', figures.ms / 1000, 's');
    report('peak memory', figures.peakMb, 'MB');
    return figures;
  }) as [Figures, Figures];
  report('more memory for ten times the steps', long.peakMb - short.peakMb, 'MB', { most: 64 });
}

const [logFile, format, steps] = process.argv.slice(2);
if (logFile) console.log(JSON.stringify(await exportOnce(logFile, format as 'html' | 'json', Number(steps))));
else {
  console.log(describeMachine());
  const folder = mkdtempSync(join(tmpdir(), 'tapwarden-trace-'));
  try {
    fillLog(join(folder, 'audit.db'));
    for (const each of ['html', 'json']) compare(join(folder, 'audit.db'), each);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
