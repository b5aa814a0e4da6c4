import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

test('policy changes apply at once and are saved, and an overridden value is locked', async ({ app, page, agent }) => {
  await openTab(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Granting access' })).toBeDisabled();
  await expect(page.getByText('Set by IOS_MCP_POLICY__CONFIRM_PERMISSIONS')).toBeVisible();

  await page.getByRole('textbox', { name: 'Add to Blocked apps' }).fill('com.apple.MobileSMS');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove com.apple.MobileSMS')).toBeVisible();
  expect(readFileSync(join(app.home, 'config.toml'), 'utf8')).toContain('com.apple.MobileSMS');
  expect(await agent.call('phone_launch_app', { app: 'Messages' })).toContain('app_not_allowed');
  await button(page, 'Reset Blocked apps').click();
  await expect(button(page, 'Remove com.apple.MobileSMS')).toBeHidden();

  const wait = page.getByRole('spinbutton', { name: 'Seconds to wait' });
  await wait.fill('900');
  await wait.press('Enter');
  await expect(page.getByRole('alert')).toContainText('40');
  await expect(wait).toHaveValue('25');

  await page.getByRole('textbox', { name: 'Add to Exceptions by app' }).fill('com.example.dev');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Destructive actions in com.example.dev' }).click();
  await page.getByRole('option', { name: 'Do not ask' }).click();
  await expect.poll(() => readFileSync(join(app.home, 'config.toml'), 'utf8')).toContain('confirm_destructive = false');

  await page.getByRole('switch', { name: 'Policy' }).press('Space');
  await expect(page.getByText('The policy is off')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(page.getByText('The policy is off')).toBeHidden();
  await button(page, 'Remove com.example.dev').click();
});

test('a secret goes into the keychain and never comes back', async ({ page }) => {
  const name = `window-test-${process.pid}`;
  await openTab(page, 'Settings');
  await page.getByLabel('Secret name').fill(name);
  await page.getByLabel('Secret value').fill('correct horse');
  await page.keyboard.press('Enter');
  await expect(button(page, `Delete ${name}`)).toBeVisible();
  await expect(page.getByLabel('Secret value')).toHaveValue('');
  expect(await page.evaluate(() => window.tapwarden.listSecrets())).toContainEqual({ name, source: 'keychain' });

  await button(page, `Delete ${name}`).click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText(name)).toBeHidden();
});
