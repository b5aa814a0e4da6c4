import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { runCli, startCli } from '../testing/cli.ts';
import { draftMessage, SEND } from './support/agent.ts';
import { resizeWindow } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

const FLOW = `version: 1
name: Tell Sam
app: com.apple.MobileSMS
inputs: { words: { default: On my way } }
steps:
  - launch_app: { app: com.apple.MobileSMS, fresh: true }
  - tap_element: { selector: { label: Sam } }
  - type: { selector: { identifier: composer }, text: "\${words}", clear: true, submit: true }
`;

const CHORE = `name: Chore
inputs: { row: { default: "" } }
steps:
  - launch_app: { app: Settings, fresh: true }
  - { read_value: { selector: { kind: Cell, label: General }, field: label }, as: first }
  - { stop: { reason: Nothing to do }, when: { present: "General\${row}" } }
  - expect: { text: Nowhere, timeout_s: 0 }
`;

async function pressWhenArmed(page: Page, name: string): Promise<void> {
  await expect(button(page, name)).not.toHaveAttribute('aria-disabled', 'true');
  await button(page, name).click();
}

test('a card writes a narrow rule, the report tells of its use, and Settings revokes it', async ({
  page,
  app,
  phone,
  agent,
}) => {
  const config = (): string => readFileSync(join(app.home, 'config.toml'), 'utf8');
  await draftMessage(agent, 'First');
  const sending = agent.call('phone_tap_element', SEND);
  await resizeWindow(app, 760, 600);
  await button(page, 'Make a rule…').press('Enter');
  await expect(page.getByRole('radio', { name: 'For an hour' })).toBeFocused();
  await button(page, 'Cancel').press('Enter');
  await expect(button(page, 'Make a rule…')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Today' }).click();
  await expect(page.locator('.rule-sentence')).toContainText(
    /^Any agent may use “Send” to send to “Dana” in Messages on the phone “Phone at [\d.:]+”, until .*00:00\.$/,
  );
  const threeRows = 3 * 28;
  expect((await page.getByRole('tabpanel').boundingBox())?.height).toBeGreaterThan(threeRows);
  await expect(page.getByRole('option').last()).toBeInViewport({ ratio: 0.95 });
  await resizeWindow(app, 1360, 830);
  expect(config()).not.toContain('rules');
  await expectAccessible(page);
  await pressWhenArmed(page, 'Save rule and approve');
  expect(await sending).toContain('outcome=applied');
  expect(config()).toMatch(/\[\[policy\.rules\]\][^[]*effect = "send"[^[]*to = "Dana"/);
  expect(config()).toMatch(/phone = "[\da-f]{12}"/);

  await agent.must('phone_type', { text: 'Second' });
  await agent.must('phone_tap_element', SEND);
  expect(phone.ledger.map(({ detail }) => detail)).toEqual(['Dana: First', 'Dana: Second']);

  await page.evaluate('{ const now = Date.now; Date.now = () => now() + 11 * 60_000; }');
  await page.mouse.move(5, 300);
  await openTab(page, 'Tasks');
  const report = page.getByRole('region', { name: 'While you were away' });
  await report.getByRole('button', { name: /“Second”.*under the rule “Send to Dana”/ }).click();
  await expect(page.locator('.details')).toContainText('Send to Dana');
  await expectAccessible(page);
  await openTab(page, 'Tasks');
  await agent.must('phone_type', { text: 'Third' });
  await agent.must('phone_tap_element', SEND);
  await expect(report).toContainText('“Third”');
  await expect(report).not.toContainText('approved by the owner');
  // The report's refresh is held back, so that Dismiss is pressed on one that lacks the newest message.
  await page.evaluate('window.later = setTimeout; setTimeout = (work, ms) => later(work, ms === 500 ? 60_000 : ms)');
  await agent.must('phone_type', { text: 'Fourth' });
  await agent.must('phone_tap_element', SEND);
  await page.evaluate('setTimeout = later');
  await expect(report).not.toContainText('“Fourth”');
  await button(report, 'Dismiss').click();
  await expect(report).toContainText('“Fourth”');
  await expect(report).not.toContainText('“Third”');
  await button(report, 'Dismiss').click();

  // With the automatic halts off, the empty column promises nothing at all.
  const setHalts = (value?: number): Promise<void> => {
    const edits = ['loop_detection_window', 'max_consecutive_failures'].map((key) => ({ path: [key], value }));
    return page.evaluate((change) => window.tapwarden.changePolicy(change), { edits });
  };
  await setHalts();
  await expect(page.getByText('What is allowed by your rules is done without asking')).toBeVisible();
  await setHalts(0);

  await openTab(page, 'Settings', 'Rules');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('used 4 times');

  await button(page, 'Edit Send to Dana').click();
  await page.getByLabel('Times a day').fill('2');
  await expect(page.locator('.rule-sentence')).toContainText(/“Phone at [\d.:]+”, 2 times a day, until .*00:00\.$/);
  await expectAccessible(page);
  await button(page, 'Save rule').click();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText(/2 times a day.*used 4 times/);

  await button(page, 'Add a rule').click();
  await page.locator('.rule-form').getByRole('radio', { name: 'Deny' }).click();
  await page.getByLabel('Name of the rule').fill('Hush');
  await page.getByLabel('By the control').fill('Send');
  await button(page, 'Save rule').click();
  await expect(button(page, 'Revoke Hush')).toBeVisible();
  expect(await agent.call('phone_tap_element', SEND)).toContain('action_rejected_by_policy');
  // The deny moves up under the pointer.
  await button(page, 'Revoke Send to Dana').dblclick({ delay: 150 });
  await button(page, 'Undo').click();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText(/Hush.*2 times a day.*used 4 times/);
  await button(page, 'Revoke Hush').click();
  await button(page, 'Revoke Send to Dana').click();
  await expect.poll(config).not.toContain('rules');
});

test('a flow is trusted with its input fixed, and a key is made and revoked', async ({ page, app, phone, agent }) => {
  const file = join(app.home, 'flows', 'tell-sam.yaml');
  mkdirSync(join(app.home, 'flows'), { recursive: true });
  writeFileSync(file, FLOW);
  await openTab(page, 'Settings', 'Rules');
  await button(page, 'Trust a flow').click();
  await page.getByRole('menuitem', { name: 'Tell Sam' }).click();
  await page.locator('.rule-form').getByText('Send', { exact: true }).click();
  await expect(page.locator('.rule-sentence')).toHaveText(
    'The flow “tell-sam”, unedited, may send in Messages, with words set to “On my way”.',
  );
  await expectAccessible(page);
  await button(page, 'Save rule').click();
  await expect(button(page, 'Revoke tell-sam in Messages')).toBeVisible();
  expect(await agent.must('phone_flow_run', { id: 'tell-sam' })).toContain('flow=passed');
  expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Sam: On my way' }]);
  await button(page, 'Revoke tell-sam in Messages').click();
  rmSync(file);

  await openTab(page, 'Connect', 'Keys');
  await page.getByLabel('Key name').fill('cron');
  await button(page, 'Make a key').click();
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText(/twk_[\w-]{43}/);
  await page.getByLabel('Key name').pressSequentially('spare\n');
  const keys = () => JSON.parse(readFileSync(join(app.home, 'keys.json'), 'utf8')).keys;
  await expect.poll(keys).toHaveLength(2);
  const [cron, spare] = keys();
  await button(page, 'Revoke cron').dblclick({ delay: 150 });
  await expect.poll(keys).toEqual([spare]);
  await button(page.locator('.toast', { hasText: 'cron' }), 'Undo').click();
  await expect.poll(keys).toEqual([spare, cron]);
  for (const name of ['cron', 'spare']) await button(page, `Revoke ${name}`).click();
  await expect.poll(keys).toEqual([]);
});

test('a chore waits for its turn, and its failure reaches the topic that was set in the window', async ({
  page,
  app,
  agent,
}) => {
  const notices: string[] = [];
  const topic = createServer(async (request, response) => response.end(`${notices.push(await text(request))}`));
  await once(topic.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(topic.address() as AddressInfo).port}/chores`;
  const inHome = (name: string): string => join(app.home, name);
  const held = (name: string): string => readFileSync(inHome(name), 'utf8');
  const run = ['flow', 'run', inHome('chore.yaml'), '--junit', inHome('chore.xml')];
  writeFileSync(inHome('chore.yaml'), CHORE);
  async function startBehindAgent() {
    await agent.must('phone_press', { name: 'home' });
    const chore = startCli(app.home, run);
    await chore.says('Waiting');
    return chore;
  }
  try {
    await openTab(page, 'Connect', 'Paired devices');
    await page.getByLabel('Topic address').pressSequentially(`${url}\n`);
    await button(page, 'Send a test').click();
    await expect(page.getByText('took the notice')).toBeVisible();
    expect(held('config.toml')).toContain(`notify_url = "${url}"`);

    const patient = await startBehindAgent();
    await agent.reconnect();
    expect(await patient.exited).toMatchObject({ code: 0, stdout: expect.stringMatching(/Nothing to do.*General/s) });
    expect(held('chore.xml')).toContain('failures="0" errors="0"');

    await (await startBehindAgent()).stop('SIGKILL');
    expect(held('chore.xml')).toContain('errors="1"');
    await agent.reconnect();

    writeFileSync(inHome('rows.csv'), 'row\n""\nAbsent\n');
    const failed = await runCli(app.home, [...run, '--data', inHome('rows.csv')]);
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining('Absent') });
    expect(held('chore.xml').match(/<testcase /g)).toHaveLength(2);
    expect(notices).toEqual(['This is a test', 'A chore failed']);

    await button(page, 'Forget the topic').click();
    await expect.poll(() => held('config.toml')).not.toContain('notify_url');
  } finally {
    topic.close().closeAllConnections();
  }
});
