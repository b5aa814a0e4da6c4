import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { parse, stringify } from 'smol-toml';
import { freePort } from '../testing/free-port.ts';
import { calls, finishes, startScriptedModel } from '../testing/scripted-model.ts';
import { draftMessage, SEND } from './support/agent.ts';
import { openOnDevice, type RunningApp } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';
import { standInForTailscale } from './support/tailscale.ts';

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

test('a device is set up wholly in the window, and is told all that waits', async ({ app, page, phone, agent }) => {
  test.slow();
  const file = join(app.home, 'config.toml');
  const before = readFileSync(file, 'utf8');
  const port = await freePort();
  const model = await startScriptedModel();
  const added = stringify({ remote: { port }, agent: model.settings() });
  writeFileSync(file, `${before.replace('[policy]', '[policy]\napproval_wait_s = 0')}\n${added}\n`);
  // The window tests the address that it is given, so this one is the mock's, which is not the page.
  const tailnetName = `localhost:${new URL(model.settings().base_url).port}`;
  const askedOfTailscale = await standInForTailscale(app, tailnetName);
  await draftMessage(agent, 'Running late');
  expect(await agent.call('phone_tap_element', SEND)).toContain('action_requires_approval');

  await openTab(page, 'Connect', 'Paired devices');
  const address = page.getByRole('list', { name: 'The page’s address' });
  await button(address, 'Use Tailscale').click();
  await expect(address).toContainText(`does not lead to port ${port}`);
  expect(askedOfTailscale()).toBe(`serve --bg http://127.0.0.1:${port}\n`);
  expect(readFileSync(file, 'utf8')).toContain(`origin = "https://${tailnetName}"`);
  await button(address, 'Turn off').click();
  await expect(button(address, 'Use localhost')).toBeVisible();
  await page.getByLabel('Page address').pressSequentially(`${tailnetName}\n`);
  await expect(address).toContainText(`does not lead to port ${port}`);
  await button(address, 'Turn off').click();
  await button(address, 'Use localhost').click();
  await expect(address).toContainText('only in this computer’s own browser');
  expect(readFileSync(file, 'utf8')).toContain(`origin = "http://localhost:${port}"`);

  await button(page, 'Pair a device').click();
  await expect(page.getByRole('alertdialog')).toContainText(`“${agent.name}” is at work`);
  await button(page, 'Pair anyway').click();
  await expect(button(page, 'Copy link')).toBeInViewport();
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const copied = () => app.electron.evaluate(({ clipboard }) => clipboard.readText());
  const firstLink = await copied();
  const device = await openOnDevice(app, firstLink);
  try {
    await device.getByLabel('Name of this device').pressSequentially('Tablet\n');
    await page.getByLabel('Number on the device').pressSequentially(`${await device.locator('output').innerText()}\n`);

    await test.step('the card from before the pairing is there, and a late yes can be taken back', async () => {
      await button(device, 'Approve').click();
      await expect(device.getByRole('article')).toContainText('Tell the agent to continue');
      await expectAccessible(device);
      await button(device, 'Deny').click();
      await expect(device.getByRole('region', { name: 'Earlier requests' })).toContainText(
        /Taken back on “Tablet”.*Dana.*Running late/,
      );
      expect(await agent.call('phone_tap_element', SEND)).toContain('action_rejected_by_policy');
      expect(phone.ledger).toEqual([]);
    });

    await test.step('a second pairing is opened there and cancelled, and the browser stays paired', async () => {
      await button(page, 'Pair a device').click();
      await button(page, 'Pair anyway').click();
      await button(page, 'Copy link').click();
      await expect.poll(copied).not.toBe(firstLink);
      await device.goto('about:blank');
      await device.goto(await copied());
      await expect(device.getByText('This browser is paired already')).toBeVisible();
      await button(page, 'Cancel').click();
      await expect(button(page, 'Pair a device')).toBeVisible();
      await device.reload();
      expect(JSON.parse(readFileSync(join(app.home, 'devices.json'), 'utf8')).devices).toMatchObject([
        { name: 'Tablet' },
      ]);
    });

    await test.step('what the agent was told of the no is not shown to the owner', async () => {
      await openTab(page, 'Activity');
      await page
        .getByRole('option', { name: /Send.*Denied/ })
        .last()
        .click();
      const details = page.getByRole('region', { name: 'Step details' });
      await expect(details).toContainText('Denied');
      await expect(details).not.toContainText('Your next inputs');
    });

    const helped = agent.call('phone_ask_human', { reason: 'Please sign in' });
    await expect(device.getByRole('status')).toContainText(/needs your help.*Please sign in/);
    await expect(device.getByText('Nothing is waiting')).toBeHidden();
    await button(page, 'Hand back').click();
    await helped;

    await test.step('a task is approved there, and its receipt comes back', async () => {
      const task = { goal: 'Tell Dana', allow: [{ app: 'com.apple.MobileSMS', effect: 'send', to: 'Dana' }] };
      await button(protection(page), 'Ask as usual').click();
      await agent.call('phone_task', task);
      await expect(device.getByRole('article')).toContainText('Dana');
      await expectAccessible(device);
      await button(device, 'Approve').click();
      await expect(device.getByText('Tell the agent to continue')).toBeVisible();
      await agent.must('phone_task', task);
      await agent.must('phone_tap_element', SEND);
      await agent.must('phone_task', { end: true });
      await expect(device.getByRole('article', { name: 'Receipt' }).first()).toContainText('Running late');
      await expectAccessible(device);
      expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late' }]);
    });

    await test.step('the doubt about a halt ends once a halt is seen', async () => {
      await device.route('**/api/halt', (route) => route.abort(), { times: 1 });
      await button(device, 'Halt').click();
      await expect(device.getByRole('alert')).toContainText('The halt is not confirmed');
      await button(page, 'Halt').click();
      await expect(button(device, 'Halted')).toBeVisible();
      await button(page, 'Resume').click();
      await expect(button(device, 'Halt')).toBeVisible();
      await expect(device.getByRole('alert')).toHaveCount(0);
    });

    await openTab(page, 'Tasks');
    await button(page, 'Let it go').click();

    await test.step('a pairing warns of a running goal, whose question is then shown there', async () => {
      await agent.reconnect();
      const warning = new EventEmitter();
      model.play([
        () => once(warning, 'seen').then(() => calls('ask_owner', { question: 'Which Dana?' })),
        finishes('Done.'),
      ]);
      const goal = page.getByRole('textbox', { name: 'Goal' });
      await goal.pressSequentially('Tell Dana\n');
      await openTab(page, 'Connect');
      await expect.poll(() => model.requests.length).toBe(1);
      await button(page, 'Pair a device').click();
      await expect(page.getByRole('alertdialog')).toContainText('The goal that is running would stop');
      await button(page, 'Not now').click();
      warning.emit('seen');
      await expect(device.getByText(/The built-in agent asks, on Phone at .*Which Dana\?/)).toBeVisible();
      await expect(device.getByText('Nothing is waiting')).toBeHidden();
      await openTab(page, 'Tasks');
      await goal.pressSequentially('Either\n');
      await expect(device.getByText('Nothing is waiting')).toBeVisible();
      await button(page, 'New goal').click();
    });

    await openTab(page, 'Connect');
    await button(page, 'Revoke Tablet').click();
    await expect(device.getByText('This browser is not paired')).toBeVisible();
    await button(page.locator('.toast', { hasText: 'Tablet' }), 'Undo').click();
    await expect(button(page, 'Revoke Tablet')).toBeVisible();
    await device.reload();
    await expect(button(device, 'Halt')).toBeVisible();
  } finally {
    await Promise.all([device.close(), model.close()]);
    writeFileSync(file, before);
  }
});
