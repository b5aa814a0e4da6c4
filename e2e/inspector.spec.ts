import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import { draftMessage } from './support/agent.ts';
import { answerFileDialogs, chooseMenuItem, ROOT, resizeWindow } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';
import { placeOnMirror } from './support/mirror.ts';

const SAVED_SCREEN = join(ROOT, 'e2e/support/saved-screen.xml');

test('the inspector links tree and mirror, explains an element and shows the agent’s view', async ({
  app,
  page,
  phone,
  agent,
}) => {
  await draftMessage(agent, 'Soon');
  await page.keyboard.press('ControlOrMeta+3');
  const selected = page.getByRole('treeitem', { selected: true });
  const details = page.getByRole('region', { name: 'Element details' });
  const send = await placeOnMirror(page, 'Send');
  await expect(page.getByRole('tree')).toBeVisible();

  await test.step('mirror to tree, and a click in Inspect mode reaches no phone', async () => {
    const inputs = phone.inputs().length;
    await page.mouse.click(send.x, send.y);
    await expect(selected).toContainText('Send');
    await page.mouse.move(send.x + 1, send.y);
    await expect(selected).toHaveAttribute('data-hovered', 'true');
    await expect(details).toContainText('Pressing this would ask');
    await expect(details.getByRole('listitem').first()).toContainText(/"Send".*1 match/);
    await expect(details).toContainText('enabled', { ignoreCase: true });
    expect(phone.inputs()).toHaveLength(inputs);
    await expectAccessible(page);
  });

  await test.step('the keyboard’s Send key has no row, and would ask all the same', async () => {
    await page.getByRole('searchbox').fill('Return');
    await page.getByRole('treeitem', { name: /#?Return/ }).click();
    await expect(details).toContainText(/Pressing this would ask.*Agents get no row for this/);
  });

  await test.step('tree to mirror', async () => {
    await page.getByRole('searchbox').fill('composer');
    const field = await placeOnMirror(page, 'composer');
    await page.getByRole('treeitem', { name: /composer/ }).hover();
    const outline = (await page.locator('.node-picker .hovered').boundingBox())!;
    expect(Math.hypot(outline.x + outline.width / 2 - field.x, outline.y + outline.height / 2 - field.y)).toBeLessThan(
      2,
    );
    await page.getByRole('searchbox').clear();
  });

  await test.step('arrow keys fold and walk', async () => {
    await page.getByRole('tree').press('Home');
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('treeitem')).toHaveCount(1);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await expect(selected).toHaveAttribute('aria-level', '2');
  });

  await test.step('trying a selector', async () => {
    const box = page.getByRole('textbox', { name: 'Try a selector' });
    await box.fill('colour: blue');
    await expect(page.locator('output')).toContainText('colour');
    await box.fill('kind: Button, label: Send');
    await expect(page.locator('output')).toHaveText('1 match');
    await box.press('Enter');
    await expect(selected).toContainText('Send');
  });

  await test.step('the agent’s view is the agent’s text', async () => {
    const withoutToken = (text: string): string => text.replace(/snapshot=\w+/, '').trim();
    const answer = await agent.must('phone_elements');
    await page.getByRole('radio', { name: 'Agent’s view' }).click();
    const shown = (): Promise<string> => page.getByRole('region', { name: 'What an agent gets' }).innerText();
    await expect.poll(async () => withoutToken(await shown())).toBe(withoutToken(answer));
    await expect(page.getByText(`${countTokens(await shown())} tokens`)).toBeVisible();
    await resizeWindow(app, 760, 600);
    const rows = page.getByRole('region', { name: 'What an agent gets' }).locator('pre');
    expect(await rows.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await resizeWindow(app, 1360, 830);
  });

  await test.step('while an agent drives, the host’s one read after a call shows, and a later move is marked stale', async () => {
    await agent.must('phone_elements');
    phone.open(BUNDLE.feed);
    await expect(page.getByRole('region', { name: 'What an agent gets' })).toContainText(BUNDLE.feed);
    const reads = phone.treeReads();
    phone.open(BUNDLE.settings);
    await expect(page.getByText('Stale', { exact: true })).toBeVisible();
    // Longer than the inspector waits before it reads a phone that nobody drives.
    await page.waitForTimeout(1600);
    expect(phone.treeReads()).toBe(reads);
    await button(page, 'Read the screen again').click();
    await expect(page.getByRole('region', { name: 'What an agent gets' })).toContainText(BUNDLE.settings);
    await expect(page.getByText('Stale', { exact: true })).toBeHidden();
  });
});

test('a saved page source opens by menu or by drop, and a bad one says why', async ({ app, page }) => {
  async function drop(name: string, text: string): Promise<void> {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  await openTab(page, 'Settings');
  await answerFileDialogs(app, SAVED_SCREEN);
  await chooseMenuItem(app, 'open-source');
  await page.getByRole('treeitem', { name: /Delete recipe/ }).click();
  await expect(page.getByText('Pressing this would ask')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Wireframe of the screen' })).toContainText('Lentil soup');
  await button(page, 'Back to the phone').click();
  await expect(page.getByRole('tree')).not.toContainText('Lentil soup');

  await drop('dropped.xml', readFileSync(SAVED_SCREEN, 'utf8').replaceAll('Lentil', 'Leek'));
  await expect(page.getByRole('tree')).toContainText('Leek soup');
  await drop('notes.txt', 'Buy leeks');
  await expect(page.locator('.toast')).toContainText(/page source/i);
});

test('the keyboard alone finds an element and taps it', async ({ page, phone }) => {
  await button(page, 'Go Home').press('Enter');
  await expect.poll(() => phone.frontApp()).toBe('com.apple.springboard');
  await page.getByRole('radio', { name: 'Inspect', exact: true }).press('ArrowRight');
  await page.keyboard.press('Space');
  await page.getByRole('tab', { name: 'Activity' }).press('ArrowRight');
  await page.getByRole('searchbox').pressSequentially('Wallet');
  await expect(page.getByRole('treeitem').last()).toContainText('Wallet');
  await page.getByRole('tree').press('End');
  await expect(button(page, 'Tap')).toBeEnabled();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Tap')).toBeFocused();
  await page.keyboard.press('Enter');
  // The owner is not held to the agents' blocklist.
  await expect.poll(() => phone.frontApp()).toBe('com.apple.Passbook');
});
