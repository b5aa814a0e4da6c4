// Measures the built window in real Electron: npm run bench -- window. docs/window.md gives the method.
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { launchApp, temporaryHome } from '../e2e/support/app.ts';
import { AuditLog } from '../src/main/audit/audit-log.ts';
import { settingsSchema } from '../src/main/config/settings.ts';
import { BUNDLE, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { describeMachine, percentile, report } from './report.ts';
import { recordPaints, recordScrolling } from './window-probes.ts';
import { FRAME_SIZE, type PrerenderedStream, startStream } from './window-stream.ts';

const MIRROR_SECONDS = 10;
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

async function measureMirror(page: Page, stream: PrerenderedStream): Promise<void> {
  await page.getByText(/\d+ fps/).waitFor();
  await page.waitForTimeout(3000);
  const before = stream.sent.length;
  const paints = await page.evaluate(recordPaints, MIRROR_SECONDS * 1000);
  const delays = paints.map(
    ({ bytes, at }) => at - stream.sent.findLast((sent) => sent.bytes === bytes && sent.at <= at)!.at,
  );
  console.log(`Mirror, ${FRAME_SIZE.width}x${FRAME_SIZE.height}, ${Math.round(stream.meanBytes / 1024)} KiB a frame`);
  report('sent', (stream.sent.length - before) / MIRROR_SECONDS, 'fps');
  report('painted', paints.length / MIRROR_SECONDS, 'fps', { least: 55 });
  report('socket to paint, median', percentile(delays, 0.5), 'ms');
  report('socket to paint, p95', percentile(delays, 0.95), 'ms', { most: 40 });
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
