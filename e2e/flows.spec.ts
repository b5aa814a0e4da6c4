import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import { launchApp, quitAndCancel, temporaryHome } from './support/app.ts';
import { recordByClicking, stepsIn } from './support/clicked-task.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';
import { clickOnMirror, placeOnMirror } from './support/mirror.ts';
import { startCalmPhone } from './support/phone.ts';

base('a task that is recorded by clicking replays on a fresh phone', async () => {
  base.slow();
  // Without a stream or animations, nothing has to be waited out.
  const phone = await startCalmPhone();
  const app = await launchApp(['--wda', phone.wdaUrl], temporaryHome('[timing]\nsettle_ms = 0\n'));
  const source = await recordByClicking(app).finally(() => app.close().then(() => phone.close()));
  expect(source).not.toMatch(/correct horse|alex@/);
  // It brings the whole host with it, which no other test needs in this process.
  const { replay, TASK_RESULT } = await import('../testing/replay-task.ts');
  expect(await replay(source, 1, { slowestMs: 0 })).toEqual({
    ...TASK_RESULT,
    text: expect.stringContaining('All 12 steps passed'),
  });
});

test('a range of Activity becomes a flow, which the inspector adds to and the editor reorders', async ({
  page,
  agent,
  app,
}) => {
  await agent.must('phone_launch_app', { app: 'Settings', fresh: true });
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'General' } });
  await page
    .getByRole('option', { name: /Opened “Settings”/ })
    .last()
    .click();
  await page.keyboard.press('Shift+ArrowDown');
  await button(page, 'Save as flow').click();
  await expect(stepsIn(page)).toHaveText([/Open “Settings” afresh/, /Tap “General”/]);

  await openTab(page, 'Inspector');
  await page.getByRole('treeitem', { name: /About/ }).first().click();
  await button(page, 'Add to flow').click();
  await page.getByRole('menuitem', { name: 'Wait for it' }).click();
  await openTab(page, 'Flows');
  await expect(stepsIn(page).last()).toContainText('Wait for “About”');

  await stepsIn(page)
    .last()
    .dragTo(stepsIn(page).first(), { targetPosition: { x: 100, y: 2 } });
  await expect(stepsIn(page)).toHaveText([/Wait/, /Open/, /Tap/]);
  await button(page, 'Move down').click();
  await expect(stepsIn(page)).toHaveText([/Open/, /Wait/, /Tap/]);
  await page.getByRole('textbox', { name: 'Step as YAML' }).fill('wait_for: { txt: <b>General</b> }');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText(/Line 6: .*txt/);
  await expect(page.getByRole('alert').locator('code').first()).toHaveText('txt');
  await expect(button(page, 'Save')).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Source' }).click();
  const source = page.getByRole('textbox', { name: 'Flow source' });
  const mended = (await source.inputValue()).replace('txt: <b>General</b>', 'text: General');
  await source.fill(`${mended}tags: [smoke, daily, settings]\n`);
  await button(page, 'Save').click();
  await expect(page.getByText('Flow saved')).toBeVisible();
  const file = join(app.home, 'flows', 'new-flow.yaml');
  expect(readFileSync(file, 'utf8')).toContain('  - wait_for: { text: General }\n  - tap_element:');

  await button(page, 'All flows').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^New flow .*#smoke #daily #settings.*3 steps/ }).click();
  await button(page, 'Delete flow').click();
  await button(page, 'Delete it').click();
  await expect(page.getByText('No flows yet')).toBeVisible();
  expect(existsSync(file)).toBe(false);
});

test('a recording that is made while halted starts afresh, and its typing does not pile up', async ({
  app,
  page,
  phone,
  agent,
}) => {
  await agent.must('phone_launch_app', { app: 'Messages', fresh: true });
  // Leaving frees the phone for the owner's run.
  await agent.reconnect();
  await button(page, 'Go Home').click();
  await button(page, 'Halt').click();
  await openTab(page, 'Flows');
  await button(page, 'Record').click();
  await page.getByRole('textbox', { name: 'Touch and type on the phone' }).waitFor();
  for (const [name, step] of [
    ['Messages', 'Open “Messages” afresh'],
    ['Priya', 'Priya'],
    ['composer', 'Message'],
  ] as const) {
    await clickOnMirror(page, name);
    await expect(stepsIn(page).last()).toContainText(step);
  }

  await test.step('Quit asks while a step is still being recorded', async () => {
    const inputs = phone.inputs().length;
    const stopWatching = phone.onInput(() => phone.faults.hangTreeReads());
    await page.keyboard.insertText('Once');
    await expect.poll(() => phone.inputs().length).toBeGreaterThan(inputs);
    expect(await quitAndCancel(app)).toContain('still being recorded');
    stopWatching();
    phone.faults.release();
    await expect(stepsIn(page).last()).toContainText('Type “Once”');
  });

  await button(page, 'Stop recording').click();
  await button(page, 'Resume').click();
  await stepsIn(page).last().click();
  const inputs = phone.inputs().length;
  await button(page, 'Run from this step').click();
  await expect(page.getByText('Passed from step 3')).toBeVisible();
  expect([phone.fieldValue('composer'), phone.inputs().length > inputs]).toEqual(['Once', true]);

  await test.step('and while the recording cannot be written to disk', async () => {
    const file = join(app.home, 'unsaved-flows.json');
    rmSync(file);
    mkdirSync(file);
    await button(page, 'Remove step').click();
    await expect(stepsIn(page)).toHaveCount(2);
    expect(await quitAndCancel(app)).toContain('could not be written to disk');
    rmSync(file, { recursive: true });
  });
  await button(page, 'Discard').click();
  await expect(page.getByText('No flows yet')).toBeVisible();
});

const NESTED = `name: Nested
steps:
  - flow: { file: parts/open.yaml }
  - tap_element: { selector: { label: Not Now } }
    optional: true
    timeout_s: 0
    name: Skip the offer
  - tap_element: { selector: { kind: Cell, label: Danna } }
    timeout_s: 0
  - repeat:
      times: 2
      steps:
        - type: { selector: { identifier: composer }, text: Hello, clear: true }
finally:
  - screenshot: { name: last }
`;

test('a nested flow is mended in its form and on the mirror, and goes on with the inputs of its run', async ({
  page,
  app,
  phone,
}) => {
  const folder = join(app.home, 'flows');
  mkdirSync(join(folder, 'parts'), { recursive: true });
  writeFileSync(join(folder, 'nested.yaml'), NESTED);
  writeFileSync(join(folder, 'parts/open.yaml'), 'name: Open\nsteps: [launch_app: { app: Messages, fresh: true }]');
  await openTab(page, 'Flows');
  await page.getByRole('button', { name: /^Nested/ }).click();
  await expect(stepsIn(page)).toHaveText([
    /Run “Open”/,
    /Open “Messages”/,
    /Skip the offer.*optional/,
    /Tap/,
    /Repeat 2/,
    /Type/,
    /finally/,
  ]);

  await stepsIn(page).nth(5).click();
  await button(page, 'Make “Hello” an input').click();
  await page.getByRole('textbox', { name: 'composer', exact: true }).fill('Mine');
  await button(page, 'Run').click();
  await expect(page.getByText('Failed at step 3')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('It is not on the screen. The closest there: “Dana”')).toBeVisible();
  await expect(stepsIn(page).nth(2).getByRole('img', { name: 'Skipped' })).toBeVisible();

  await openTab(page, 'Inspector');
  await openTab(page, 'Flows');
  await page.reload();
  await stepsIn(page).nth(3).click();
  await button(page, 'Pick on the mirror').first().click();
  const { x, y } = await placeOnMirror(page, 'Dana');
  // The window's tree is of another app, and the click comes before it can hear of the change.
  phone.open(BUNDLE.settings);
  await placeOnMirror(page, 'General');
  await page.mouse.move(x, y);
  await page.locator('.node-picker').waitFor();
  phone.open(BUNDLE.messages);
  await page.mouse.click(x, y);
  await expect(stepsIn(page).nth(3)).toContainText('Tap “Dana”');
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await expect(page.getByText('Passed from step 3')).toBeVisible({ timeout: 30_000 });
  expect(phone.fieldValue('composer')).toBe('Mine');

  const yaml = page.getByRole('textbox', { name: 'Step as YAML' });
  await yaml.fill('press: { name');
  await button(page, 'Save').click();
  await expect(page.getByText('That is not valid YAML')).toBeVisible();
  expect(readFileSync(join(folder, 'nested.yaml'), 'utf8')).toBe(NESTED);
  await yaml.fill('press: { name: back }');
  await button(page, 'Save').click();
  await expect(page.getByText('Flow saved')).toBeVisible();
  expect(readFileSync(join(folder, 'nested.yaml'), 'utf8')).toMatch(
    /composer: { default: Hello }.*- press: { name: back }/s,
  );

  await button(page, 'Add').click();
  await page.getByRole('menuitem', { name: 'An input' }).click();
  await page.getByRole('textbox', { name: 'Input’s name' }).fill('to whom');
  await button(page, 'Add input').click();
  await expect(page.getByRole('textbox', { name: 'to_whom' })).toHaveAttribute('placeholder', 'Required');
  await page.getByRole('radio', { name: 'Source' }).click();
  await expect(page.locator('.line-numbers > div').nth(11)).toHaveText('12');
  await button(page, 'Discard').click();
  await button(page, 'All flows').click();
  rmSync(folder, { recursive: true });
});
