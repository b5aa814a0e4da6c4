import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { parse } from 'smol-toml';
import type { RunningApp } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

const PAY = { selector: { identifier: 'pay_button' } };

const savedPolicy = ({ home }: RunningApp): Record<string, unknown> =>
  parse(readFileSync(join(home, 'config.toml'), 'utf8')).policy as Record<string, unknown>;
const protection = (page: Page): Locator => page.getByRole('region', { name: 'Protection' });

async function addTo(page: Page, list: string, text: string): Promise<void> {
  const field = page.getByLabel(`Add to ${list}`, { exact: true }).and(page.locator('input'));
  await field.clear();
  await field.pressSequentially(text);
  await field.press('Enter');
}

test('a built-in list outlives an entry that comes and goes, and is dropped only on purpose', async ({
  app,
  page,
  phone,
  agent,
}) => {
  for (const [section, list, key] of [
    ['Privacy', 'Patterns', 'redact_patterns'],
    ['Advanced', 'Destructive words', 'destructive_labels'],
  ] as const) {
    await openTab(page, 'Settings', section);
    await addTo(page, list, 'Leo');
    await expect.poll(() => savedPolicy(app)[`extra_${key}`]).toEqual(['Leo']);
    if (list === 'Patterns')
      expect(await agent.must('phone_launch_app', { app: 'Messages', fresh: true })).not.toContain('Leo');
    await button(page, 'Remove Leo').click();
    await expect(button(page, 'Remove Leo')).toBeHidden();
    expect(Object.keys(savedPolicy(app)).filter((saved) => saved.endsWith(key))).toEqual([]);
  }
  expect(await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Sam' } })).not.toContain('4111');

  await agent.must('phone_launch_app', { app: 'Shop', fresh: true });
  await agent.must('phone_alert', { button: 'Don’t Allow', if_present: true });
  await agent.must('phone_tap_element', { selector: { label: 'Cart' } });
  const asked = agent.call('phone_tap_element', PAY);
  await button(page, 'Deny').click();
  expect(await asked).toContain('action_rejected_by_policy');

  await test.step('the caution after the no is shown, outlasts a reconnect, and can be ended', async () => {
    const caution = protection(page).locator('.notice', { hasText: `For ${agent.name},` });
    await expect(caution).toContainText('Every input in Shop asks');

    // Otherwise an agent could shake off a no by connecting again.
    await agent.reconnect();
    const scrolled = agent.call('phone_scroll', { direction: 'down' });
    await expect(page.getByRole('article')).toContainText('the last request in this app was denied');
    await button(page, 'Deny').click();
    expect(await scrolled).toContain('action_rejected_by_policy');

    await button(caution, 'Ask as usual').click();
    await expect(caution).toBeHidden();
  });

  await button(page, 'Drop the built-in Destructive words').click();
  await expect(page.getByRole('alertdialog')).toContainText('pay and delete without asking');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alertdialog')).toBeHidden();
  expect([savedPolicy(app).destructive_labels, phone.ledger]).toEqual([undefined, []]);

  await button(page, 'Drop the built-in Destructive words').click();
  await button(page, 'Drop it').click();
  await expect(protection(page)).toContainText('destructive words are dropped');
  await expect(page.getByText('it asks here first')).toBeHidden();
  await agent.must('phone_tap_element', PAY);
  expect([savedPolicy(app).destructive_labels, phone.ledger]).toMatchObject([[], [{ type: 'paid' }]]);
  await button(page, 'Restore the built-in Destructive words').click();
  await expect(protection(page)).not.toContainText('destructive words');

  await page.getByRole('switch', { name: 'This window' }).press('Space');
  await expect(protection(page)).toContainText('This window is not an approver');
  expect(savedPolicy(app).approvers).toEqual(['elicitation', 'terminal', 'remote']);
  await button(page, 'Reset Approvers').click();
  await openTab(page, 'Activity');
  await expect(page.getByRole('option').last()).toContainText('Added console to “Approvers”');
});

test('apps are blocked by name, and an id that matches none gets a warning', async ({ app, page, agent }) => {
  await openTab(page, 'Settings', 'Apps and sites');
  await addTo(page, 'Blocked apps', 'messages');
  await expect(button(page, 'Remove Messages')).toBeVisible();
  expect(await agent.call('phone_launch_app', { app: 'Messages' })).toContain('app_not_allowed');
  await page.getByRole('combobox', { name: 'Add to Blocked apps' }).pressSequentially('saf');
  await page.getByRole('option', { name: 'Safari' }).click();
  await addTo(page, 'Blocked apps', 'com.aple.Maps');
  await expect(page.getByText('com.aple.Maps matches no app')).toBeVisible();
  await addTo(page, 'Blocked apps', 'Mesages');
  await expect(page.getByRole('alert')).toContainText('No known app is called “Mesages”');
  expect(savedPolicy(app).extra_app_blocklist).toEqual([
    'com.apple.MobileSMS',
    'com.apple.mobilesafari',
    'com.aple.Maps',
  ]);
  await page.getByRole('heading', { name: 'Apps' }).click();
  await expect(page.getByText('Not added yet')).toBeVisible();

  await button(page, 'Remove Messages').dblclick({ delay: 100 });
  await expect.poll(() => savedPolicy(app).extra_app_blocklist).toEqual(['com.apple.mobilesafari', 'com.aple.Maps']);
  await button(page, 'Undo').click();
  await expect(button(page, 'Remove Messages')).toBeVisible();
  expect(await agent.call('phone_launch_app', { app: 'Messages' })).toContain('app_not_allowed');
  await openTab(page, 'Activity');
  await expect(page.getByRole('option', { name: /Added Messages to/ }).last()).toBeVisible();
  await openTab(page, 'Settings');
  for (const entry of ['Messages', 'Safari', 'com.aple.Maps']) {
    await button(page, `Remove ${entry}`).click();
    await expect(button(page, `Remove ${entry}`)).toBeHidden();
  }

  await page.getByRole('button', { name: /^Show \d+$/ }).click();
  await button(page, 'Remove Wallet').click();
  expect(await agent.call('phone_launch_app', { app: 'Wallet' })).toContain('app_not_allowed');
  await button(page, 'Drop it').click();
  await expect(protection(page)).toContainText('Agents can see and touch Wallet.');
  await openTab(page, 'Settings', 'Model');
  await openTab(page, 'Activity');
  await button(protection(page), 'Review').click();
  await button(page, 'Restore the built-in Blocked apps').click();
  await expect.poll(() => Object.keys(savedPolicy(app)).filter((key) => key.endsWith('blocklist'))).toEqual([]);

  await addTo(page, 'Allowed apps', 'Safari');
  await expect.poll(() => savedPolicy(app).app_allowlist).toEqual(['com.apple.mobilesafari']);
  expect(await agent.call('phone_launch_app', { app: 'Messages' })).toContain('app_not_allowed');
  await button(page, 'Remove Safari').click();
  await button(page, 'Allow every app').click();
  await expect.poll(() => savedPolicy(app).app_allowlist ?? []).toEqual([]);
});

test('policy changes apply at once and are saved, and an overridden value is locked', async ({ app, page }) => {
  await openTab(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Granting access' })).toBeDisabled();
  await expect(page.getByText('Set by IOS_MCP_POLICY__CONFIRM_PERMISSIONS')).toBeVisible();

  for (const name of ['Destructive actions', 'Reaching a person'])
    await page.getByRole('switch', { name }).press('Space');
  await expect(protection(page)).toContainText('Messages are sent without asking.');
  await openTab(page, 'Settings', 'Privacy');
  await button(protection(page), 'Review').click();
  for (const name of ['Destructive actions', 'Reaching a person']) await button(page, `Reset ${name}`).click();

  // Only the automatic halts are now weaker.
  await expect(protection(page)).not.toContainText('not ask');
  await button(protection(page), 'Review').click();
  const wait = page.getByRole('spinbutton', { name: 'Seconds to wait' });
  await wait.fill('900');
  await wait.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot take 900. The most is 40.');
  await expect(wait).toHaveValue('25');

  await openTab(page, 'Settings', 'Apps and sites');
  await addTo(page, 'Exceptions by app', 'com.example.dev');
  await page.getByRole('button', { name: 'Destructive actions in com.example.dev' }).click();
  await page.getByRole('option', { name: 'Do not ask' }).click();
  await expect.poll(() => readFileSync(join(app.home, 'config.toml'), 'utf8')).toContain('confirm_destructive = false');

  await openTab(page, 'Settings', 'Advanced');
  await page.getByRole('switch', { name: 'Policy' }).press('Space');
  await expect(page.getByText('The policy is off', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(page.getByText('The policy is off')).toHaveCount(0);
  await openTab(page, 'Settings', 'Apps and sites');
  await button(page, 'Remove com.example.dev').click();
  await button(page, 'Undo').click();
  await expect.poll(() => savedPolicy(app).apps).toEqual({ 'com.example.dev': { confirm_destructive: false } });
  await button(page, 'Remove com.example.dev').click();
});

test('an edit of the file shows in the window, and so does why a bad one was not applied', async ({ app, page }) => {
  await openTab(page, 'Settings', 'Model');
  const file = join(app.home, 'config.toml');
  const before = readFileSync(file, 'utf8');
  const edit = (lines: string): void => writeFileSync(file, `${before}\n${lines}\n`);
  const banner = page.getByText('An edit of the settings file was not applied');

  edit('[policy.apps."com.example.typed"]\n[mcp]\nprot = 1\n[agent]\nprovider = "openai"\nmodel = "typed"');
  await expect(page.getByText('mcp.prot is not a setting')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Model' })).toHaveValue('typed');
  await openTab(page, 'Settings', 'Apps and sites');

  edit('[policy.apps."com.example.other"\nconfirm_all = true');
  await expect(banner).toBeVisible();
  await expect(page.getByText(/config\.toml, line \d+/)).toBeVisible();
  await expect(button(page, 'Remove com.example.typed')).toBeVisible();
  await expectAccessible(page);

  writeFileSync(file, before);
  await expect(banner).toBeHidden();
});

test('a secret goes into the keychain and never comes back', async ({ page }) => {
  const name = `window-test-${process.pid}`;
  await openTab(page, 'Settings', 'Privacy');
  await page.getByLabel('Secret name').fill(name);
  await page.getByLabel('Secret value').fill('correct horse');
  await page.keyboard.press('Enter');
  await expect(button(page, `Delete ${name}`)).toBeVisible();
  await expect(page.getByLabel('Secret value')).toHaveValue('');
  expect(await page.evaluate(() => window.tapwarden.listSecrets())).toContainEqual({ name, source: 'keychain' });

  await page.getByLabel(`Add to the sites of ${name}`).fill('Bank.example');
  await page.keyboard.press('Enter');
  await button(page, 'Remove bank.example').click();
  await expect(page.getByText('Asks in each new place').first()).toBeVisible();

  await button(page, `Delete ${name}`).click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText(name)).toBeHidden();
});
