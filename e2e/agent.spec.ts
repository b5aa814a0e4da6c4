import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import { KEY_VARIABLES } from '../src/main/secrets/model-key-variables.ts';
import { QUICK } from '../testing/cli.ts';
import {
  API_KEY,
  calls,
  finishes,
  lastResult,
  launches,
  startScriptedModel,
  TASK,
  TASK_EFFECT,
  taps,
  threeAppTask,
} from '../testing/scripted-model.ts';
import { startProvider } from '../testing/stand-ins/providers.ts';
import { connectAgent } from './support/agent.ts';
import { launchApp, temporaryHome } from './support/app.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';
import { startCalmPhone } from './support/phone.ts';

async function say(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Goal' }).fill(text);
  await page.keyboard.press('Enter');
}

test('a first-time user chooses a model, watches a goal, approves, follows up and keeps a flow', async () => {
  test.slow();
  const model = await startScriptedModel({ needsKey: true });
  const phone = await startCalmPhone();
  const spare = await startCalmPhone();
  const home = temporaryHome('[timing]\nsettle_ms = 0\n[audit]\npictures = false\n[policy]\napproval_wait_s = 1\n');
  const app = await launchApp(['--wda', phone.wdaUrl, '--mjpeg', phone.mjpegUrl], home, { ANTHROPIC_API_KEY: API_KEY });
  const { page } = app;
  const box = page.getByRole('region', { name: 'Built-in agent' });
  try {
    await expect(box).toContainText('This needs a model. Text on the screen then goes to its provider.');
    await button(page, 'Choose a model').click();
    await page.getByRole('button', { name: /Provider/ }).click();
    await page.getByRole('option', { name: 'Anthropic' }).click();
    await page.getByLabel('Model', { exact: true }).fill('scripted');
    await page.getByLabel('Server', { exact: true }).fill(model.settings().base_url);
    await page.getByLabel('API key').fill('sk-a-wrong-key-0123456789');
    await button(page, 'Test').click();
    await expect(page.getByRole('alert')).toContainText('refused the API key');
    await page.getByLabel('API key').clear();
    model.play([calls('phone_elements'), finishes('Hello.')]);
    await button(page, 'Test').click();
    await expect(page.getByText('scripted answered, and can call tools.')).toBeVisible();
    const reviewer = page.getByRole('switch', { name: 'A second opinion' });
    await expect(reviewer).toHaveCount(0);
    await button(page, 'Save model').click();
    await expect(reviewer).not.toBeChecked();
    await expect(page.getByLabel('API key')).toHaveAttribute('placeholder', 'From ANTHROPIC_API_KEY');
    await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
    await page.getByLabel('Most steps for a goal').press('ArrowUp');
    await expect(page.getByText('Saved.', { exact: true })).toBeHidden();
    expect(readFileSync(join(home, 'config.toml'), 'utf8')).toMatch(/\[agent\]\nprovider = "anthropic"/);
    expect(await app.electron.evaluate(() => process.env.ANTHROPIC_API_KEY)).toBeUndefined();

    await button(page, 'Back to the goal').click();
    const instance = await page.evaluate(
      (wda) => window.tapwarden.addPhone({ title: 'Spare', address: { wda } }),
      spare.wdaUrl,
    );
    const other = await connectAgent(home, 'Other agent');
    async function othersWork() {
      await other.must('phone_launch_app', { app: 'Settings', instance });
      await other.must('phone_wait_for', { text: 'Priya', instance: 'default' });
      return taps('Dana');
    }
    model.play(threeAppTask().with(3, othersWork));
    await say(page, TASK);
    await expect(box).toContainText('I will look at Feed first.');
    const approve = page.getByRole('button', { name: /^Approve/ });
    await expect(approve).not.toHaveAttribute('aria-disabled', 'true', { timeout: 60_000 });
    await expect(box).toContainText('Waiting for your answer');
    await approve.click();
    await expect(box.getByRole('status')).toContainText(/goal was reached.*I told Dana.*The log says.*Approved by/);
    await expect(box).not.toContainText('Waiting for your answer');
    await expect(box).toContainText(/[1-9][\d,]* tokens/);
    expect(phone.ledger).toEqual([TASK_EFFECT]);
    await expectAccessible(page);
    await button(box, 'Keep as a flow').click();
    await expect(page.getByRole('tabpanel')).toContainText('Send');
    await button(page, 'Save').click();
    await expect(page.getByText('Flow saved')).toBeVisible();
    const [kept = ''] = readdirSync(join(home, 'flows')).map((name) => readFileSync(join(home, 'flows', name), 'utf8'));
    expect(kept.match(/(?<=^ {2}- )\w+/gm)).toEqual([
      ...Array(3).fill('launch_app'),
      'tap_element',
      'type',
      'tap_element',
    ]);
    expect(spare.frontApp()).toBe(BUNDLE.settings);
    await other.leave();

    await openTab(page, 'Tasks');
    await button(box, 'New goal').click();
    await expect(box.getByRole('textbox', { name: 'Goal' })).toBeFocused();
    await button(box, 'Any app').click();
    await page.getByRole('menuitemcheckbox', { name: 'Messages' }).click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('menu')).toBeHidden();
    model.play([launches(BUNDLE.safari), calls('ask_owner', { question: '<b>Which</b> site?' })]);
    model.play([{ content: 'Thinking. '.repeat(999) }], { latency: 200 });
    await say(page, 'Look something up');
    await expect(box.getByRole('status')).toContainText('<b>Which</b> site?');
    expect(lastResult(model.requests.at(-1)!)).toContain(`limited to ${BUNDLE.messages}`);
    await say(page, 'Any');
    await expect(box).toContainText('Thinking.');
    await button(box, 'Stop').click();
    await expect(box.getByRole('status')).toContainText('You stopped it.');
    await expect(box.getByRole('textbox', { name: 'Goal' })).toBeFocused();
    expect(app.pageErrors).toEqual([]);
  } finally {
    await app.close();
    await Promise.all([phone.close(), spare.close(), model.close()]);
  }
});

// The tests beside this one use the other two. cli/ask.test.ts has each do a whole task.
test('a goal is reached in the window with OpenAI, and then with Google', async () => {
  const model = await startScriptedModel({ needsKey: true });
  const phone = await startCalmPhone();
  const keys = Object.fromEntries(Object.values(KEY_VARIABLES).map(([name]) => [name!, API_KEY]));
  const app = await launchApp(['--wda', phone.wdaUrl], temporaryHome(), { ...QUICK, ...keys });
  const { page } = app;
  const box = page.getByRole('region', { name: 'Built-in agent' });
  try {
    for (const [provider, path, wanted] of [
      ['openai', '/responses', BUNDLE.feed],
      ['google', ':streamGenerateContent', BUNDLE.messages],
    ] as const) {
      const form = { max_steps: 10, max_tokens: 1_000_000, ...model.settings(provider) };
      await page.evaluate((values) => window.tapwarden.saveModel(values), form);
      model.play([launches(wanted), finishes(`Opened with ${provider}.`)]);
      await say(page, 'Open an app');
      await expect(box).toContainText(new RegExp(`goal was reached.*Opened with ${provider}`), { timeout: 45_000 });
      expect([phone.frontApp(), model.paths().at(-1)]).toEqual([wanted, expect.stringContaining(path)]);
      await button(box, 'New goal').click();
      // Until the host has cleared the goal, Return would follow it up.
      await expect(button(box, 'New goal')).toBeHidden();
    }
  } finally {
    await app.close();
    await Promise.all([phone.close(), model.close()]);
  }
});

test('a model is reached through the system’s proxy, and the computer stays awake while it thinks', async () => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its proxy from the environment.');
  const model = await startScriptedModel();
  const proxy = await startProvider(model.settings().base_url, (body, pass) => pass(body));
  const home = temporaryHome(
    '[agent]\nprovider = "openai-compatible"\nmodel = "m"\nbase_url = "http://model.invalid/v1"\n',
  );
  const env = { http_proxy: new URL(proxy.url).origin, no_proxy: '', XDG_CURRENT_DESKTOP: '' };
  const app = await launchApp(['--practice'], home, env);
  const isAwake = () => app.electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  try {
    expect(await isAwake()).toBe(false);
    model.play([
      async () => {
        await expect.poll(isAwake).toBe(true);
        return finishes('By way of the proxy.');
      },
    ]);
    await say(app.page, 'Say hello');
    await expect(app.page.getByText('By way of the proxy.')).toBeVisible();
    await expect.poll(isAwake).toBe(false);
  } finally {
    await app.close();
    proxy.close();
    await model.close();
  }
});
