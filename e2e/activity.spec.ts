import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Trace } from '../src/main/audit/trace.ts';
import { draftMessage } from './support/agent.ts';
import { answerFileDialogs, chooseMenuItem } from './support/app.ts';
import { button, expectAccessible, test } from './support/fixtures.ts';

test.use({ pictures: true });

test('Activity is live, shows a step’s pictures, exports a range and filters', async ({ app, page, agent }, info) => {
  const log = page.getByRole('listbox', { name: 'Activity log' });
  await draftMessage(agent, 'Zebra crossing');
  await expect(log.getByRole('option').last()).toContainText('Zebra crossing');

  await log.press('End');
  await page.keyboard.press('Shift+ArrowUp');
  const details = page.getByRole('region', { name: 'Step details' });
  await expect(details).toContainText('Cell “Dana”');
  await expect(details.getByRole('img', { name: 'The screen before this step' })).toBeVisible();
  await expect(details.getByRole('img', { name: 'The screen after this step' })).toBeVisible();
  await expect(details.locator('.touch-mark')).toBeVisible();
  const small = await details.getByRole('img').first().boundingBox();
  await button(details, 'Enlarge Before').click();
  const enlarged = page.getByRole('dialog').getByRole('img', { name: 'The screen before this step' });
  await expect.poll(async () => (await enlarged.boundingBox())?.height).toBeGreaterThan(small!.height * 1.5);
  await page.keyboard.press('Escape');
  await expect(enlarged).toBeHidden();
  await expectAccessible(page);

  await chooseMenuItem(app, 'export-trace');
  await expect(page.getByRole('radio', { name: 'Selection' })).toBeChecked();
  await page.getByRole('radio', { name: 'JSON' }).press('Space');
  await expect(button(page, 'Save…')).toBeEnabled();
  await answerFileDialogs(app, info.outputPath('no such folder', 'range.json'));
  await button(page, 'Save…').press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    /^The trace was not saved. The folder for .* is not there.$/,
  );
  await answerFileDialogs(app, info.outputPath('range.json'));
  await button(page, 'Save…').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  const { steps }: Trace = JSON.parse(readFileSync(info.outputPath('range.json'), 'utf8'));
  expect(steps.map(({ tool }) => tool)).toEqual(['phone_tap_element', 'phone_type']);

  await page.getByRole('searchbox').fill('zebra');
  await expect(log.getByRole('option')).toHaveCount(1);
  for (const [filter, choice] of [
    ['Filter by actor', 'You'],
    ['Filter by outcome', 'Denied'],
  ]) {
    await page.getByRole('searchbox').fill('zebra');
    await page.getByRole('button', { name: filter }).press('Enter');
    await page.getByRole('option', { name: choice, exact: true }).press('Enter');
    await button(page, 'Clear filters').click();
    await expect(log).toContainText('Zebra crossing');
  }
});
