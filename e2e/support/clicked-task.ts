import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type { RunningApp } from './app.ts';
import { clickOnMirror } from './mirror.ts';

export const stepsIn = (page: Page): Locator => page.getByRole('grid', { name: 'Steps' }).getByRole('row');

/** Records the replay task with mouse and keyboard alone, on a fresh practice phone, and answers with the saved file. */
export async function recordByClicking({ page, home }: RunningApp): Promise<string> {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const recorded = (text: string) => expect(stepsIn(page).last()).toContainText(text, { timeout: 20_000 });
  const click = async (name: string, step: string) => {
    await clickOnMirror(page, name);
    await recorded(step);
  };
  const type = async (text: string, step: string) => {
    await page.keyboard.type(text);
    await recorded(step);
  };
  const open = async (name: string) => {
    await press('Go Home');
    await recorded('Press home');
    await click(name, 'Open');
  };

  await page.getByRole('tab', { name: 'Flows' }).click();
  await press('Record');
  await page.getByRole('textbox', { name: 'Touch and type on the phone' }).waitFor();
  await click('Shop', 'Open');
  await press('Don’t Allow');
  await recorded('Answer the alert');
  await click('Account', 'Account');
  await click('email', 'Email');
  await type('alex@example.com', '{email}');
  await click('password', 'Password');
  await type('correct horse', 'the secret');
  await click('Sign In', 'Tap');
  await open('Feed');
  await page.mouse.move(180, 400);
  await page.mouse.wheel(0, 300);
  await recorded('Scroll down');
  await open('Messages');
  await click('Dana', 'Dana');
  await click('composer', 'Message');
  await type('Signed in', 'Signed in');
  await click('Send', 'Send');
  await press('Stop recording');
  await page.getByRole('textbox', { name: 'Flow name' }).fill('Clicked task');
  await page.keyboard.press('Enter');
  await press('Save');
  await page.getByText('Flow saved').waitFor();
  return readFileSync(join(home, 'flows', 'clicked-task.yaml'), 'utf8');
}
