// One story on two phones, told by the window and then by its trace.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { AuditLog } from '../src/main/audit/audit-log.ts';
import type { Trace } from '../src/main/audit/trace.ts';
import { type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { type Agent, connectAgent, draftMessage, SEND } from './support/agent.ts';
import { answerFileDialogs, launchApp, openAsColleague, type RunningApp, temporaryHome } from './support/app.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';
import { startCalmPhone } from './support/phone.ts';

const HOSTILE = `</dd></style><img src="http://127.0.0.1:9/x" onerror="document.title='ran'"><script>document.title='ran'</script>`;
const EARLIER_STEPS = 3000;

let phones: PracticePhone[];
let app: RunningApp;
let page: Page;
let agent: Agent;
let other: Agent;

test.describe.configure({ mode: 'serial' });

function logEarlierRun(home: string): void {
  const log = new AuditLog(join(home, 'audit.db'), { picture_max_age_days: 1, picture_max_mb: 1 });
  const origin = {
    phone: 'default',
    actor: 'Earlier agent',
    actorKind: 'agent',
    kind: 'read',
    tool: 'phone_elements',
  } as const;
  for (let time = 0; time < EARLIER_STEPS; time += 1)
    log.append({ ...origin, time, arguments: {}, summary: 'Read the screen', inputs: 0, outcome: 'ok' }, true);
  log.close();
}

test.beforeAll(async () => {
  phones = await Promise.all([startCalmPhone(), startCalmPhone()]);
  const instances = ['default', 'spare'].map(
    (name, at) => `[instances.${name}]\nwda = "${phones[at]?.wdaUrl}"\nmjpeg = "${phones[at]?.mjpegUrl}"`,
  );
  const home = temporaryHome(
    `timing.settle_ms = 150\npolicy.loop_detection_window = 0\npolicy.allowed_sites = ["127.0.0.1"]\n${instances.join('\n')}`,
  );
  logEarlierRun(home);
  app = await launchApp([], home);
  ({ page } = app);
  await openTab(page, 'Activity');
  [agent, other] = await Promise.all([connectAgent(home, '<b>"bold</b>'), connectAgent(home, 'Other agent')]);
});

test.afterAll(async () => {
  await Promise.all([agent?.leave(), other?.leave()]);
  await app?.close();
  await Promise.all(phones.map((phone) => phone.close()));
  expect(app.pageErrors).toEqual([]);
});

test('each halted phone has its own reason and its own Resume', async () => {
  await other.must('phone_halt', { reason: 'The spare looks wrong', instance: 'spare' });
  await button(page, 'Halt').click();
  const banners = page.getByRole('alert');
  await expect(banners).toHaveText([
    /^Phone at \S+ halted by you/,
    /^spare halted by Other agent.*The spare looks wrong/,
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Resume Phone at' }).dblclick();
  await expect(banners).toHaveText([/^spare halted/]);
  expect(await other.call('phone_launch_app', { app: 'Settings', instance: 'spare' })).toContain('session_halted');
  await draftMessage(agent, HOSTILE);
  expect(phones.map((phone) => phone.inputs().length > 0)).toEqual([true, false]);
  await button(page, 'Resume spare').click();
  await expect(banners).toBeHidden();
});

test('cards keep their order, and Activity tells apart what became of each step', async () => {
  const cards = page.locator('.card');
  const link = other.call('phone_open_url', { url: 'tel:5550100', instance: 'spare' });
  await expect(cards).toHaveCount(1);
  const send = agent.call('phone_tap_element', SEND);
  await expect(cards).toHaveText([/Other agent/, /bold/]);
  await cards.first().getByRole('textbox').fill('No calls today');
  await button(cards.first(), 'Deny').dblclick({ delay: 150 });
  await expect(cards).toHaveCount(1);
  await button(page, 'Approve').click();
  await Promise.all([link, send]);
  expect(phones.map(({ ledger }) => ledger)).toEqual([[{ type: 'sent', detail: `Dana: ${HOSTILE}` }], []]);

  const back = { tap_element: { selector: { kind: 'Button', label: 'Messages' } } };
  await agent.call('phone_run_steps', { steps: [back, { tap_element: { selector: { label: 'Nobody' } } }] });
  await button(page, 'Take over').click();
  await expect(page.getByText('You have Phone at')).toBeVisible();
  await agent.call('phone_screenshot');
  await button(page, 'Hand back').click();

  const rows = page.getByRole('listbox', { name: 'Activity log' }).getByRole('option');
  await expect(rows.last()).toHaveText(/Tried to take a screenshot.*Blocked.*Phone at/);
  await expect(rows.filter({ hasText: 'batch' })).toContainText('Stopped');
  await expect(page.locator('.entry:has-text("batch") ~ [data-nested="true"]')).toHaveText([
    /Tapped “Messages”/,
    /Not found/,
  ]);
  await page.getByRole('searchbox').fill('approved');
  await expect(rows).toHaveText([/Tapped “Send”.*Approved.*Phone at/]);
  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: 'Filter by outcome' }).click();
  await page.getByRole('option', { name: 'Denied', exact: true }).click();
  await expect(rows).toHaveText([/Denied.*spare/]);
  await rows.click();
  await expect(page.getByRole('region', { name: 'Step details' })).toContainText('No calls today');
  await page.getByRole('button', { name: 'Filter by outcome' }).click();
  await page.getByRole('option', { name: 'Any outcome' }).click();
  await expect(rows.last()).toBeVisible();
});

test('a card shows its phone, and a request that nobody answers is listed as Unanswered', async () => {
  await page.evaluate(() => window.tapwarden.changePolicy({ edits: [{ path: ['approval_wait_s'], value: 0 }] }));
  const asked = await other.call('phone_open_url', { url: 'tel:5550199', instance: 'spare' });
  expect(asked).toContain('action_requires_approval');
  const card = page.getByRole('article');
  await expect(card).toContainText('The agent stopped waiting');
  await button(card, 'Show this phone').click();
  await expect(page.getByRole('button', { name: 'spare Phone' })).toBeVisible();
  await expect(button(card, 'Show this phone')).toBeHidden();
  await openTab(page, 'Tasks');
  await expect(page.getByPlaceholder('What should be done on spare?')).toBeVisible();
  await openTab(page, 'Activity');

  // Its next input withdraws the request, and asks in its turn because of the earlier no.
  await other.call('phone_launch_app', { app: 'Settings', instance: 'spare' });
  await button(card.filter({ hasText: 'Settings' }), 'Deny').click();
  await page.getByRole('searchbox').fill('unanswered');
  await expect(page.getByRole('listbox', { name: 'Activity log' }).getByRole('option')).toHaveText([
    /Unanswered.*spare/,
  ]);
  expect(phones[1]?.inputs()).toEqual([]);
  await page.getByRole('searchbox').fill('');
  await expect(page.getByRole('listbox', { name: 'Activity log' }).getByRole('option').nth(5)).toBeVisible();
  await page.evaluate(() => window.tapwarden.changePolicy({ edits: [{ path: ['approval_wait_s'] }] }));
  await page.evaluate(() => window.tapwarden.showPhone({ phone: 'default' }));
});

test('the trace opens offline with a summary and pictures, and hostile text in it stays text', async () => {
  const file = join(app.home, 'trace.html');
  await answerFileDialogs(app, file);
  // Pictures are masked in the background.
  const hasPicture = async () => {
    const [seq = 0] = (await window.tapwarden.findEntries({ status: 'not_found' })) ?? [];
    return (await window.tapwarden.getPictures({ seq })).before !== undefined;
  };
  await expect.poll(() => page.evaluate(hasPicture), { timeout: 30_000 }).toBe(true);
  await button(page, 'Export trace').click();
  await button(page, 'Save…').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const viewer = await openAsColleague(app, file, { width: 390, height: 844 });

  await expect(viewer.locator('#sent')).toContainText(HOSTILE);
  await expect(viewer.locator('#sent')).toContainText('Approved by the owner, in the window');
  await expect(viewer.locator('#refused')).toContainText('No calls today');
  await expect(viewer.locator('header')).toContainText('<b>"bold</b>');
  await expect(viewer).toHaveTitle('Tapwarden trace');
  await expect(viewer.locator('script, b, img')).toHaveCount(0);
  await viewer.locator('#failed').getByRole('link', { name: 'Not found' }).click();
  await expect(viewer.locator('article:target').getByRole('img', { name: 'the screen' })).toBeInViewport();
  const drawn = await viewer
    .locator('image, use')
    .evaluateAll((all) => all.map((each) => (each as SVGGraphicsElement).getBBox().width));
  expect(new Set(drawn)).toEqual(new Set([390]));
  const stored = readFileSync(file, 'utf8').match(/base64,[^"]+/g) ?? [];
  expect([new Set(stored).size, stored.length < drawn.length]).toEqual([stored.length, true]);
  expect(await viewer.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth)).toBe(true);
  await expectAccessible(viewer);
  await viewer.close();
});

test('a long export shows its progress, and Cancel leaves the file that was there', async () => {
  const file = join(app.home, 'long.json');
  writeFileSync(file, 'earlier');
  await answerFileDialogs(app, file);
  // The owner's own patterns run under a time limit, which makes this export long enough to watch.
  await page.evaluate(() =>
    window.tapwarden.changePolicy({ edits: [{ path: ['extra_redact_patterns'], add: 'Earlier' }] }),
  );
  await page.getByRole('listbox', { name: 'Activity log' }).press('Home');
  await page.keyboard.press('Shift+End');
  await button(page, 'Export trace').click();
  await page.getByRole('radio', { name: 'JSON' }).click();
  // Pressed from inside the page, so that a slow test cannot come too late.
  const cancelled = button(page, 'Cancel').evaluate(async (cancel: HTMLElement) => {
    while (!document.querySelector('progress')) await new Promise(requestAnimationFrame);
    cancel.click();
    return document.querySelector('progress')?.max;
  });
  await button(page, 'Save…').click();
  expect(await cancelled).toBeGreaterThan(EARLIER_STEPS);
  await expect.poll(() => readdirSync(app.home).filter((name) => name.startsWith('long'))).toEqual(['long.json']);
  expect(readFileSync(file, 'utf8')).toBe('earlier');

  await page.evaluate(() => window.tapwarden.changePolicy({ edits: [{ path: ['extra_redact_patterns'] }] }));
  await page.evaluate(
    (toSeq) => window.tapwarden.exportTrace({ fromSeq: 1, toSeq, format: 'json', pictures: true }),
    EARLIER_STEPS,
  );
  const { summary, steps }: Trace = JSON.parse(readFileSync(file, 'utf8'));
  expect([summary.steps, steps.length]).toEqual([EARLIER_STEPS, EARLIER_STEPS]);
});

test('the column says when an app speaks a language that the gate has no words for', async () => {
  const children = ['Kustuta vestlus', 'Seaded', 'Saada sõnum', 'Lisa uus kontakt'].map((label, row) => ({
    kind: 'Button',
    label,
    visible: true,
    rect: { x: 0, y: 100 + 60 * row, width: 390, height: 44 },
    children: [],
  }));
  const foreign = await startPracticePhone({
    recording: { kind: 'Application', rect: { x: 0, y: 0, width: 390, height: 844 }, children },
  });
  phones.push(foreign);
  const instance = await page.evaluate(
    (wda) => window.tapwarden.addPhone({ title: 'Tallinn', address: { wda } }),
    foreign.wdaUrl,
  );
  await other.must('phone_elements', { instance });
  await expect(page.getByRole('region', { name: 'Protection' })).toContainText('On Tallinn it speaks Estonian');
});

test('one press of Halt has one banner, from which a single phone can be resumed', async () => {
  await button(page, 'Halt').click();
  await expect(page.getByRole('alert')).toHaveText(/^All 3 phones halted by you/);
  await button(page, 'Resume one').click();
  await page.getByRole('menuitem', { name: 'spare' }).click();
  await expect(page.getByRole('alert')).toHaveText(/^Phone at \S+ and Tallinn halted by you/);
  await button(page, 'Resume these').click();
  await expect(page.getByRole('alert')).toBeHidden();
});
