import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parse, stringify } from 'smol-toml';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import {
  API_KEY,
  calls,
  DRAFT_TO_DANA,
  finishes,
  launches,
  startScriptedModel,
  taps,
} from '../testing/scripted-model.ts';
import { launchApp, temporaryHome } from './support/app.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';
import { startCalmPhone } from './support/phone.ts';

const PLAN = {
  goal: 'Tell Dana that I am on my way',
  read: [BUNDLE.feed],
  allow: [
    { app: 'Messages', effect: 'send', to: 'Dana', times: 3 },
    { app: BUNDLE.shop, effect: 'pay', max_price: '$30' },
  ],
};

test('an owner types a goal, trims its plan, approves, leaves, returns to the receipt and keeps it', async () => {
  test.slow();
  const model = await startScriptedModel();
  const phone = await startCalmPhone();
  const home = temporaryHome(stringify({ timing: { settle_ms: 0 }, agent: model.settings() }));
  const app = await launchApp(['--wda', phone.wdaUrl], home, { OPENAI_COMPATIBLE_API_KEY: API_KEY });
  const { page } = app;
  const card = page.getByRole('complementary', { name: 'Approvals' }).getByRole('article');
  const press = async (name: string) => {
    await expect(button(page, name)).toHaveAttribute('aria-disabled', 'false');
    await button(page, name).click();
  };
  try {
    model.play([
      calls('phone_task', PLAN),
      ...DRAFT_TO_DANA,
      taps('Send'),
      launches(BUNDLE.shop),
      finishes('I told Dana.'),
    ]);
    await page.getByRole('textbox', { name: 'Goal' }).pressSequentially('Tell Dana');
    await page.keyboard.press('Enter');

    await expect(card).toContainText(/as the agent wrote it.*It may read.*Send to “Dana” in Messages/);
    const price = card.getByRole('textbox', { name: /^at most/ });
    await price.fill('9999');
    await expect(card).toContainText('Give a price of at most');
    await expect(button(card, 'Approve')).toBeDisabled();
    await price.fill('1,50');
    await expect(card).not.toContainText('Give a price');
    await card.getByRole('textbox', { name: 'time', exact: true }).fill('0');
    const pay = card.getByRole('checkbox', { name: /^Pay/ });
    await expect(pay).not.toBeChecked();
    await pay.click();
    await expect(price).toHaveValue('1.5');
    await price.fill('');
    await pay.click();
    await card.getByRole('textbox', { name: 'times' }).click({ clickCount: 3 });
    await page.keyboard.type('1');
    await expectAccessible(page);
    await press('Approve');

    await expect(card).toContainText('Not in the plan', { timeout: 45_000 });
    await expect(page.getByRole('article', { name: 'Running task' })).toContainText('1 of 1');
    await expectAccessible(page);
    await openTab(page, 'Settings');
    await button(card, 'Deny').click();
    await expect.poll(() => model.requests.length).toBe(7);

    await page.reload();
    await openTab(page, 'Tasks');
    const receipt = page.getByRole('article', { name: 'Receipt' });
    await expect(receipt).toContainText(/Send to “Dana” in Messages1 of 1.*On my way.*Done.*Outside the plan.*Denied/);
    await expect(receipt).not.toContainText('Pay');
    await expect(receipt.locator('img').first()).toBeVisible();
    expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: On my way' }]);

    await button(receipt, 'Keep…').click();
    await expect(receipt).toContainText('once a day');
    await expectAccessible(page);
    await press('Keep as rules');
    await expect
      .poll(() => parse(readFileSync(join(home, 'config.toml'), 'utf8')).policy)
      .toMatchObject({ rules: [{ then: 'allow', app: BUNDLE.messages, effect: 'send', to: 'Dana', per_day: 1 }] });

    await button(receipt, 'Keep…').click();
    await press('Keep as a flow');
    await expect.poll(() => readFileSync(join(home, 'config.toml'), 'utf8')).toContain('flow_hash');
    const [flow = ''] = readdirSync(join(home, 'flows'));
    expect(readFileSync(join(home, 'flows', flow), 'utf8')).toMatch(/Dana.*On my way.*Send|On my way.*Dana.*Send/s);
    expect(app.pageErrors).toEqual([]);
  } finally {
    await app.close();
    await Promise.all([phone.close(), model.close()]);
  }
});
