import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { expect, test } from '@playwright/test';
import type { PracticePhone } from '../src/main/practice/practice-phone.ts';
import { agentFor } from '../testing/agent.ts';
import { QUICK, runCli } from '../testing/cli.ts';
import { freePort } from '../testing/free-port.ts';
import { MCP_CLIENTS, type McpClient, startClient } from '../testing/mcp-clients.ts';
import { browserAt, ORIGIN } from '../testing/paired-browser.ts';
import { launchApp, type RunningApp } from './support/app.ts';
import { AWKWARD_NAME, agentsList, sendAfterOneApprove, shownConfiguration } from './support/connect-tab.ts';
import { button, openTab } from './support/fixtures.ts';
import { startCalmPhone } from './support/phone.ts';

let phone: PracticePhone;
let app: RunningApp;
let pagePort: number;

test.beforeAll(async () => {
  phone = await startCalmPhone();
  pagePort = await freePort();
  const remote = { IOS_MCP_REMOTE__ORIGIN: ORIGIN, IOS_MCP_REMOTE__PORT: String(pagePort) };
  app = await launchApp(['--wda', phone.wdaUrl], mkdtempSync(join(tmpdir(), AWKWARD_NAME)), { ...QUICK, ...remote });
});

test.afterAll(async () => {
  await app.close();
  await phone.close();
});

async function copied({ title }: McpClient): Promise<string> {
  const shown = await shownConfiguration(app.page, title);
  await app.electron.evaluate(({ clipboard }) => clipboard.clear());
  await button(agentsList(app.page), 'Copy').click();
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(shown);
  return shown;
}

async function printed({ id }: McpClient): Promise<string> {
  const { code, stdout, stderr } = await runCli(app.home, ['connect', id]);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function expectWorking(client: Client): Promise<void> {
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('phone_tap_element');
  expect(JSON.parse((await agentFor(client).must('status')).text)).toMatchObject({ drivable: true });
}

/** Reads each text as its client would, starts each server that differs, calls a tool through each, and sends a message from the first. */
async function useAll(texts: string[]): Promise<void> {
  const launches = MCP_CLIENTS.map((client, index) => {
    const { command, args, env } = client.read(texts[index]!);
    return { command, args, env };
  });
  const starting = MCP_CLIENTS.flatMap((client, index) => {
    const isFirst = launches.findIndex((other) => isDeepStrictEqual(other, launches[index])) === index;
    return isFirst ? [startClient(client, texts[index]!)] : [];
  });
  try {
    const clients = await Promise.all(starting);
    await Promise.all(clients.map(expectWorking));
    await sendAfterOneApprove(clients[0]!, app.page, phone);
  } finally {
    await Promise.allSettled(starting.map(async (client) => (await client).close()));
  }
}

test('every client starts from the Connect tab, and one sends a message after one Approve', async () => {
  const texts: string[] = [];
  for (const client of MCP_CLIENTS) texts.push(await copied(client));
  await expect(agentsList(app.page).getByRole('radio')).toHaveText(MCP_CLIENTS.map(({ title }) => title));
  await useAll(texts);

  await test.step('the report, the trace, Activity and the paired page say the same of it', async () => {
    const { page, home } = app;
    const browser = browserAt(pagePort);
    await page.evaluate(() => window.tapwarden.startPairing());
    const remote = await page.evaluate(() => window.tapwarden.getRemote());
    const number = await browser.register(remote!.pairing!.code!.link, 'iPad');
    await page.evaluate((typed) => window.tapwarden.confirmPairing({ number: typed }), number);
    await openTab(page, 'Activity');
    await page.getByRole('option', { name: /Tapped “Send”/ }).click();
    const trace = await runCli(home, ['trace', 'export', '--format', 'html', '--no-pictures']);
    const sentences = (lines: { sentence: string }[]) => lines.map(({ sentence }) => sentence);
    const views = [
      sentences(JSON.parse((await runCli(home, ['report', '--json'])).stdout).sent),
      /id="sent">.*?<li>(.*?)<\/ul>/.exec(trace.stdout)?.[1]?.split('<li>'),
      [await page.getByRole('region', { name: 'Step details' }).textContent()],
      sentences((await browser.state()).effects),
    ];
    const told = /^(?!.*(not sent|not known))(?=.*Dana)(?=.*Running late).*approved by the owner, in the window/i;
    for (const view of views) expect(view).toEqual([expect.stringMatching(told)]);
  });
});

test('every client starts from `tapwarden connect`, and one sends a message after one Approve', async () => {
  await useAll(await Promise.all(MCP_CLIENTS.map(printed)));
});
