// Chromium, with a virtual authenticator, pairs with the real window, approves, denies and halts: on localhost, and
// through Caddy over HTTPS. A real ntfy takes the notices. PICTURES=folder keeps what the page looked like.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, expect as briefly, chromium, type Page } from '@playwright/test';
import { stringify } from 'smol-toml';
import { addAuthenticator, launchApp, temporaryHome } from '../e2e/support/app.ts';
import { startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { connectOverHttp } from '../testing/cli.ts';
import { SEND } from '../testing/drafted-message.ts';
import { freePort } from '../testing/free-port.ts';
import { BUNDLE, temporaryFolder } from '../testing/rig.ts';
import { programAt, type Stop } from './programs.ts';
import { startCaddy, startNtfy } from './remote/servers.ts';
import { report } from './report.ts';

const NAME = 'desk.example.test';
const PATIENCE_MS = 60_000;
const expect = briefly.configure({ timeout: PATIENCE_MS });
const programs = {
  chromium: programAt('chromium', 'your system’s packages'),
  caddy: programAt('caddy', 'your system’s packages or conda-forge'),
  ntfy: programAt('ntfy', 'conda-forge or ntfy’s releases'),
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function keepPictures(page: Page, name: string): Promise<void> {
  if (!process.env.PICTURES) return;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(process.env.PICTURES, `${name}-${colorScheme}.png`) });
  }
}

async function openDevice(browser: Browser, pageErrors: string[]): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', ({ message }) => pageErrors.push(message));
  page.on('console', (line) => /Content Security|Trusted/i.test(line.text()) && pageErrors.push(line.text()));
  await addAuthenticator(page);
  return page;
}

async function pair(desk: Page, device: Page): Promise<void> {
  // Only Chromium knows the proxy's name, so this keeps clear of the Connect tab, which would test the address.
  await desk.evaluate(() => window.tapwarden.startPairing());
  await device.goto((await desk.evaluate(() => window.tapwarden.getRemote()))!.pairing!.code!.link);
  await device.getByLabel('Name of this device').fill('Tablet');
  await keepPictures(device, 'pair');
  await button(device, 'Make a passkey').tap();
  const shown = await device.locator('output').innerText();
  await desk.evaluate((number) => window.tapwarden.confirmPairing({ number }), shown);
  await expect(device.getByText('Nothing is waiting')).toBeVisible();
  expect(await device.evaluate(() => document.cookie)).toBe('');
}

async function walkThrough(browser: Browser, isProxied: boolean, stops: Stop[]): Promise<void> {
  const folder = temporaryFolder();
  stops.push(async () => rmSync(folder, { recursive: true, force: true }));
  const [port, proxyPort, ntfyPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const origin = isProxied ? `https://${NAME}:${proxyPort}` : `http://localhost:${port}`;
  const topic = `http://127.0.0.1:${ntfyPort}/approvals`;
  stops.push(await startNtfy(programs.ntfy, ntfyPort, folder));
  if (isProxied) stops.push(await startCaddy(programs.caddy, origin, port, folder));
  const phone = await startPracticePhone({ latency: { animationMs: 0 } });
  stops.push(() => phone.close());
  const config = {
    remote: { origin, port, notify_url: topic },
    policy: { approval_wait_s: 0 },
    timing: { settle_ms: 0 },
  };
  const app = await launchApp(['--wda', phone.wdaUrl], temporaryHome(stringify(config)));
  stops.push(app.close);
  app.page.setDefaultTimeout(PATIENCE_MS);
  const agent = await connectOverHttp(app.home, 'Errand agent');
  stops.push(() => agent.client.close());
  const device = await openDevice(browser, app.pageErrors);
  stops.push(() => device.context().close());
  const send = () => agent.call('tap_element', SEND);
  const askToSend = async (text: string) => {
    await agent.must('type', { selector: { identifier: 'composer' }, text });
    expect((await send()).refusal.error).toBe('action_requires_approval');
    await expect(device.getByRole('article').locator('image')).toHaveAttribute('href', /^blob:/);
  };

  await pair(app.page, device);
  await agent.open(BUNDLE.messages, 'Dana');
  await askToSend('Running late, write to kim@example.com');
  await expect(button(device, 'Approve')).toBeEnabled();
  await keepPictures(device, 'request');
  await button(device, 'Approve').tap();
  await expect(device.getByText('Tell the agent to continue')).toBeVisible();
  expect((await send()).outcome).toBe('applied');
  await expect(device.getByRole('region', { name: 'Recent effects' })).toContainText('Running late');

  await askToSend('<b>Again</b>');
  await expect(device.getByRole('article')).toContainText('<b>Again</b>');
  await device.context().setOffline(true);
  await expect(device.getByRole('alert')).toContainText('Out of touch');
  await expect(button(device, 'Approve')).toBeDisabled();
  await device.context().setOffline(false);
  await device.getByLabel('Note for the agent').fill('Once is enough');
  await button(device, 'Deny').tap();
  await expect(device.getByText('Denied on “Tablet”')).toBeVisible();
  expect((await send()).refusal.note).toBe('Once is enough');

  await button(device, 'Halt').tap();
  await expect(button(device, 'Halted')).toBeVisible();
  expect((await send()).refusal.error).toBe('session_halted');
  expect(phone.ledger).toHaveLength(1);
  await keepPictures(device, 'halted');

  const notices = async () => (await (await fetch(`${topic}/json?poll=1`)).text()).split('\n').filter(Boolean);
  await expect
    .poll(async () => (await notices()).map((line) => JSON.parse(line)))
    .toMatchObject(
      ['A request is waiting', 'A request is waiting', 'A phone was halted'].map((words) => ({
        message: `${words}\n${origin}`,
        click: origin,
      })),
    );
  await app.page.evaluate(() => window.tapwarden.revokeDevice({ name: 'Tablet' }));
  await expect(device.getByText('This browser is not paired')).toBeVisible();
  const where = isProxied ? 'through Caddy' : 'on localhost';
  report(`notices in ntfy, ${where}`, (await notices()).length, '', { least: 3 });
  for (const error of app.pageErrors) console.log(`  ${error}`);
  report(`page errors, ${where}`, app.pageErrors.length, '', { most: 0 });
}

const browser = await chromium.launch({
  executablePath: programs.chromium,
  args: ['--no-proxy-server', '--ignore-certificate-errors', `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
});
try {
  for (const isProxied of [true, false]) {
    const stops: Stop[] = [];
    await walkThrough(browser, isProxied, stops).finally(async () => {
      for (const stop of stops.reverse()) await stop();
    });
  }
} finally {
  await browser.close();
}
