import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { runCli } from '../testing/cli.ts';
import { connectAgent, draftMessage } from './support/agent.ts';
import { launchApp } from './support/app.ts';

const HOSTILE = `</dd></style><img src="http://127.0.0.1:9/x" onerror="document.title='ran'"><script>document.title='ran'</script>`;

test('an exported trace opens offline, with its pictures, and hostile text in it stays text', async () => {
  const app = await launchApp(['--practice']);
  const agent = await connectAgent(app.home, `<b>${'"'}bold</b>`);
  await draftMessage(agent, HOSTILE);
  await agent.leave();
  const file = join(app.home, 'trace.html');
  const exported = async () => (await runCli(app.home, ['trace', 'export', '--format', 'html'])).stdout;
  await expect.poll(async () => (await exported()).match(/<figure>/g)?.length, { timeout: 30_000 }).toBe(6);
  writeFileSync(file, await exported());

  const opening = app.electron.waitForEvent('window');
  await app.electron.evaluate(({ BrowserWindow, session }, path) => {
    // A session of its own, free of the app's hardening, as a colleague's browser would be.
    const colleague = session.fromPartition('colleague');
    colleague.enableNetworkEmulation({ offline: true });
    void new BrowserWindow({ width: 1200, height: 900, webPreferences: { session: colleague } }).loadFile(path);
  }, file);
  const viewer = await opening;

  await expect(viewer.locator('article')).toHaveCount(3);
  await expect(viewer.locator('article').last()).toContainText(JSON.stringify(HOSTILE));
  await expect(viewer.locator('article').last()).toContainText('<b>"bold</b>');
  await expect(viewer).toHaveTitle('Tapwarden trace');
  await expect(viewer.locator('script, b, img:not([src^="data:"])')).toHaveCount(0);
  await expect
    .poll(() => viewer.locator('img').evaluateAll((all) => all.map((img) => (img as HTMLImageElement).naturalWidth)))
    .toEqual(Array(9).fill(390));
  await expect(viewer.locator('circle')).toHaveCount(2);
  await viewer.getByRole('navigation', { name: 'Film strip' }).getByRole('link').last().click();
  await expect(viewer.locator('article:target')).toContainText('composer');
  await app.close();
});
