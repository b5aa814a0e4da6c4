import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import { answerFileDialogs } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

test('Check tries the phone, can be stopped, outlasts a change of tab, and saves its report', async ({
  app,
  page,
  phone,
}) => {
  test.slow();
  await openTab(page, 'Connect', 'Phones');
  const start = page.getByRole('button', { name: /^Check / });
  const check = page.getByRole('region', { name: 'Live check' });
  phone.faults.hangTreeReads();
  await start.click();
  await button(check, 'Stop check').click();
  await expect(check).toContainText('You stopped the check');
  phone.faults.release();

  await start.click();
  await openTab(page, 'Activity');
  await openTab(page, 'Connect', 'Phones');
  await expect(check).toContainText('The Home Screen is in front', { timeout: 90_000 });
  await expect(check.getByLabel('Failed')).toHaveCount(0);
  expect([phone.frontApp(), phone.ledger]).toEqual([BUNDLE.home, []]);
  await expectAccessible(page);

  const file = join(app.home, 'report.md');
  await answerFileDialogs(app, file);
  await button(check, 'Save report').click();
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toContain('| held | Home leaves the app |');
});
