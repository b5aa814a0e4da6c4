// Measures the built window in real Electron: npm run bench -- window. docs/benchmarks.md gives the method.
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { launchApp, temporaryHome } from '../e2e/support/app.ts';
import { AuditLog } from '../src/main/audit/audit-log.ts';
import { settingsSchema } from '../src/main/config/settings.ts';
import { BUNDLE, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { describeMachine, percentile, report } from './report.ts';
import { recordPaints, recordScrolling } from './window-probes.ts';
import { FRAME_SIZE, type PrerenderedStream, startStream } from './window-stream.ts';

const MIRROR_SECONDS = 5;
const MIRROR_ROUNDS = 7;
const SCROLL_FRAMES = 360;
const TREE_NODES = 5000;
const LOG_ENTRIES = 100_000;

function fillLog(home: string): void {
  const log = new AuditLog(join(home, 'audit.db'), settingsSchema.parse({}).audit);
  const began = Date.now() - LOG_ENTRIES * 1000;
  for (let step = 0; step < LOG_ENTRIES; step += 1) {
    log.append(
      {
        time: began + step * 1000,
        phone: 'default',
        actor: 'Benchmark',
        actorKind: 'agent',
        kind: 'input',
        tool: 'phone_tap_element',
        arguments: { selector: { label: `Row ${step}` } },
        summary: `Tapped “Row ${step}”`,
        inputs: 1,
        outcome: step % 7 === 0 ? 'no_effect' : 'applied',
        durationMs: 400 + (step % 900),
      },
      true,
    );
  }
  log.close();
}

async function watchMirror(page: Page, stream: PrerenderedStream): Promise<{ sent: number; delays: number[] }> {
  const before = stream.sent.length;
  const paints = await page.evaluate(recordPaints, MIRROR_SECONDS * 1000);
  const delays = paints.map(
    ({ bytes, at }) => at - stream.sent.findLast((sent) => sent.bytes === bytes && sent.at <= at)!.at,
  );
  return { sent: stream.sent.length - before, delays };
}

/** One stall of the machine can spoil a round, so each figure is the median of several. */
async function measureMirror(page: Page, stream: PrerenderedStream): Promise<void> {
  await page.getByText(/\d+ fps/).waitFor();
  await page.waitForTimeout(3000);
  const rounds: Awaited<ReturnType<typeof watchMirror>>[] = [];
  while (rounds.length < MIRROR_ROUNDS) rounds.push(await watchMirror(page, stream));
  const median = (figureOf: (round: (typeof rounds)[number]) => number): number =>
    percentile(rounds.map(figureOf), 0.5);
  const sent = median((round) => round.sent / MIRROR_SECONDS);
  const painted = median(({ delays }) => delays.length / MIRROR_SECONDS);
  const delayAt = (share: number): number => median(({ delays }) => percentile(delays, share));
  console.log(`Mirror, ${FRAME_SIZE.width}x${FRAME_SIZE.height}, ${Math.round(stream.meanBytes / 1024)} KiB a frame`);
  report('sent', sent, 'fps');
  report('painted', painted, 'fps', { least: 55 });
  report('  in the worst round', Math.min(...rounds.map(({ delays }) => delays.length)) / MIRROR_SECONDS, 'fps');
  report('socket to paint, median', delayAt(0.5), 'ms');
  report('socket to paint, p95', delayAt(0.95), 'ms', { most: 40 });
}

async function measureScrolling(title: string, list: Locator): Promise<void> {
  const lengths = await list.evaluate(recordScrolling, SCROLL_FRAMES);
  console.log(title);
  report('median frame', percentile(lengths, 0.5), 'ms');
  report('longest frame', percentile(lengths, 1), 'ms', { most: 100 });
}

console.log(describeMachine());
const home = temporaryHome();
fillLog(home);
const phone = await startPracticePhone();
phone.open(BUNDLE.settings);
phone.faults.hugeTree(TREE_NODES);
const stream = await startStream();
const app = await launchApp(['--wda', phone.wdaUrl, '--mjpeg', stream.url], home);
try {
  const { page } = app;
  await page.getByRole('tab', { name: 'Activity' }).click();
  await measureMirror(page, stream);

  const entries = Number(await page.getByRole('option').first().getAttribute('aria-setsize'));
  await measureScrolling(`Log of ${entries.toLocaleString('en')} entries, mirror running`, page.getByRole('listbox'));

  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.getByRole('tree').waitFor();
  const nodes = (await page.getByRole('searchbox').getAttribute('placeholder'))?.replace('Search ', '');
  await measureScrolling(`Tree of ${nodes}, mirror running`, page.getByRole('tree'));
} finally {
  await app.close();
  stream.close();
  await phone.close();
}
