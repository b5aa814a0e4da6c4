import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { chooseMenuItem } from './support/app.ts';
import { button, expectAccessible, test } from './support/fixtures.ts';
import { placeOnMirror } from './support/mirror.ts';

test('the menu and the keyboard halt, and the global shortcut is held', async ({ app, page }) => {
  await chooseMenuItem(app, 'halt');
  await expect(page.getByRole('alert')).toContainText('menu');
  await button(page, 'Resume').press('Enter');
  await expect(page.getByRole('alert')).toBeHidden();

  await page.reload();
  await button(page, 'Halt').waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Space', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toContainText('Halted by you');
  await button(page, 'Resume').click();

  const held = await app.electron.evaluate(({ globalShortcut }) =>
    globalShortcut.isRegistered('CommandOrControl+Alt+Shift+H'),
  );
  expect(held).toBe(true);
});

test('an agent’s reason for halting is shown as its own claim, and resuming needs a person', async ({
  page,
  agent,
}) => {
  await agent.must('phone_halt', { reason: 'The screen looks wrong' });
  await expect(page.getByRole('alert')).toContainText(`Halted by ${agent.name}`);
  await expect(page.getByRole('alert')).toContainText('Its reason: “The screen looks wrong”');

  const resume = agent.must('phone_resume', { reason: 'It is fine now' });
  await expect(page.locator('.quote', { hasText: 'Written by the agent' }).locator('p')).toHaveText('It is fine now');
  await expect(button(page, 'Approve')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Approve').click();
  await resume;
  await expect(page.getByRole('alert')).toBeHidden();
});

test('taking over shuts agents out until the person hands back', async ({ page, agent }) => {
  await button(page, 'Take over').click();
  await expect(page.getByText('You have the phone')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Touch' })).toBeChecked();
  expect(await agent.call('phone_elements')).toContain('human_in_control');
  await button(page, 'Hand back').click();
  await expect(page.getByRole('radio', { name: 'Inspect', exact: true })).toBeChecked();
  expect(await agent.call('phone_elements')).toContain('snapshot=');
});

test('a halt or a take-over that cannot be stored holds, and its banner says so', async ({ app, page, agent }) => {
  const file = join(app.home, 'halts.json');
  rmSync(file, { force: true });
  mkdirSync(file);
  await button(page, 'Halt').click();
  await expect(page.getByRole('alert')).toContainText('This halt could not be saved, so a restart would end it.');
  expect(await agent.call('phone_launch_app', { app: 'Settings' })).toContain('session_halted');
  await button(page, 'Take over').click();
  await expect(page.locator('.taken-over')).toContainText('This could not be saved, so a restart would end it.');
  expect(await agent.call('phone_elements')).toContain('human_in_control');

  rmSync(file, { recursive: true });
  await button(page, 'Hand back').click();
  await button(page, 'Resume').click();
  await expect(page.locator('.banner')).toHaveCount(0);
});

test('when an agent asks for help clicks reach the phone, and the bar says so only while they do', async ({
  page,
  phone,
  agent,
}) => {
  await agent.must('phone_launch_app', { app: 'Messages', fresh: true });
  const dana = await placeOnMirror(page, 'Dana');
  const caption = page.locator('.mirror-hint');
  await expect.poll(async () => (await agent.must('phone_elements')) && caption.textContent()).toBe('Messages');

  await page.mouse.move(0, 0);
  const help = agent.must('phone_ask_human', { reason: 'Open the right thread' });
  await expect(page.getByText('You are in control')).toBeVisible();
  const inputs = phone.inputs().length;
  await page.mouse.click(dana.x, dana.y);
  await expect.poll(() => phone.inputs().length).toBe(inputs + 1);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Clicks only inspect')).toBeVisible();
  await button(page, 'Switch to Touch').click();
  await expect(page.getByText('You are in control')).toBeVisible();
  await button(page, 'Go Home').click();
  await expect.poll(() => phone.frontApp()).toBe('com.apple.springboard');
  await button(page, 'Hand back').click();
  await help;
  await expect(caption).toHaveText(/^(Live screen|Home Screen)$/);

  await test.step('under the pointer, an agent cannot turn an inspecting click into a tap', async () => {
    const sent = phone.inputs().length;
    await page.mouse.move(dana.x, dana.y);
    const again = agent.must('phone_ask_human', { reason: 'Just click' });
    await expect(page.getByText('Clicks only inspect')).toBeVisible();
    await page.mouse.click(dana.x, dana.y);
    await button(page, 'Hand back').click();
    await again;
    expect(phone.inputs()).toHaveLength(sent);
  });
});
