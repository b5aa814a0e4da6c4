import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { replay, TASK_RESULT } from '../testing/replay-task.ts';
import { launchApp, temporaryHome } from './support/app.ts';
import { recordByClicking, stepsIn } from './support/clicked-task.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

const QUICK = '[timing]\nsettle_ms = 150\n';

base('on first start, one button runs a sample flow up to a real approval', async () => {
  const app = await launchApp([], temporaryHome(QUICK));
  try {
    const { page } = app;
    await button(page, 'Run a sample flow').click();
    await expect(page.getByText('Step 4 of 4 waits for your answer')).toBeVisible({ timeout: 30_000 });
    await page.reload();
    await expect(stepsIn(page).getByRole('img', { name: 'Passed' })).toHaveCount(3);
    await button(page, 'Deny').click();
    await expect(page.getByText('Failed at step 4')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await button(page, 'Approve').click();
    await expect(page.getByText('Passed from step 4')).toBeVisible();
    expect(app.pageErrors).toEqual([]);
  } finally {
    await app.close();
  }
});

base('a task that is recorded by clicking replays on a fresh phone', async () => {
  base.slow();
  const app = await launchApp([], temporaryHome(QUICK));
  const source = await recordByClicking(app).finally(() => app.close());
  expect(source).not.toMatch(/correct horse|alex@/);
  expect(await replay(source, 1)).toEqual({ ...TASK_RESULT, text: expect.stringContaining('All 12 steps passed') });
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
  await expect(button(page, 'Save')).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Source' }).click();
  const source = page.getByRole('textbox', { name: 'Flow source' });
  await source.fill((await source.inputValue()).replace('txt: <b>General</b>', 'text: General'));
  await button(page, 'Save').click();
  await expect(page.getByText('Flow saved')).toBeVisible();
  const file = join(app.home, 'flows', 'new-flow.yaml');
  expect(readFileSync(file, 'utf8')).toContain('  - wait_for: { text: General }\n  - tap_element:');

  await button(page, 'All flows').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^New flow .*3 steps/ }).click();
  await button(page, 'Delete flow').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('No flows yet')).toBeVisible();
  expect(existsSync(file)).toBe(false);
});
