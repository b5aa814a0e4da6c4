import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { stringify } from 'smol-toml';
import { freePort } from '../testing/free-port.ts';
import { calls, finishes, startScriptedModel } from '../testing/scripted-model.ts';
import { draftMessage, SEND } from './support/agent.ts';
import { openOnDevice } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';
import { standInForTailscale } from './support/tailscale.ts';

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
      await button(page.getByRole('region', { name: 'Protection' }), 'Ask as usual').click();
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
      // Not with `route`: in Electron, interception can fail other requests and a later reload.
      await device.evaluate(() => {
        const send = window.fetch;
        window.fetch = (url, options) => (url === '/api/halt' ? Promise.reject(new TypeError()) : send(url, options));
      });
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
    await expect(button(page, 'Revoke Tablet')).toBeHidden();
    await button(page.locator('.toast', { hasText: 'Tablet' }), 'Undo').click();
    await expect(button(page, 'Revoke Tablet')).toBeVisible();
    await device.reload();
    await expect(button(device, 'Halt')).toBeVisible();
  } finally {
    await Promise.all([device.close(), model.close()]);
    writeFileSync(file, before);
  }
});
