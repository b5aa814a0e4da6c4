import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { PracticePhone } from '../src/main/practice/practice-phone.ts';
import { startAppium } from '../testing/appium.ts';
import { QUICK } from '../testing/cli.ts';
import { startStandInGrid } from '../testing/stand-ins/grid.ts';
import { connectAgent, draftMessage, SEND } from './support/agent.ts';
import { launchApp, temporaryHome } from './support/app.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';
import { startCalmPhone } from './support/phone.ts';

test('a lab is attached in Connect, its queue is left and joined, and its phone is given back at Quit', async () => {
  const [appium, phone, app] = await Promise.all([
    startAppium(),
    startCalmPhone(),
    launchApp([], temporaryHome(), QUICK),
  ]);
  const phones: PracticePhone[] = [];
  const grid = await startStandInGrid(appium.url, { phones });
  const { page, home } = app;
  try {
    await openTab(page, 'Connect', 'Phones');
    await page.getByText('By address, or from a lab').click();
    const form = page.getByRole('form', { name: 'Through Appium' });
    await form.getByLabel('Appium address').fill(grid.url);
    await form.getByLabel('Capabilities').fill('platformVersion=18.2');
    await button(form, 'Attach').click();
    await expect(page.getByRole('alert')).toContainText('as a JSON object');
    await form.getByLabel('Capabilities').fill('{"appium:platformVersion": "18.2"}');
    await button(form, 'Attach').click();

    const mirror = page.getByRole('region', { name: 'Mirror' });
    await expect(mirror).toContainText('No phone is taken from the lab');
    expect(readFileSync(join(home, 'config.toml'), 'utf8')).toContain('"appium:platformVersion" = "18.2"');
    expect(grid.asked).toEqual([]);
    await button(mirror, 'Take a phone').click();
    await expect(mirror).toContainText('Waiting for the lab');
    await expectAccessible(page);
    await button(mirror, 'Cancel').click();
    await button(mirror, 'Take a phone').click();
    phones.push(phone);
    await expect(mirror).toContainText('Stills, no stream');
    await expect(page.getByRole('list', { name: 'Phones' })).toContainText('iOS 17.5');

    const agent = await connectAgent(home, 'Lab agent');
    await draftMessage(agent, 'Running late');
    const tap = agent.call('phone_tap_element', SEND);
    await page.getByRole('article', { name: /Send/ }).waitFor();
    await button(page.getByRole('article', { name: /Send/ }), 'Approve').click();
    expect(await tap).toContain('outcome=applied');
    expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late' }]);
    await agent.leave();

    await form.getByLabel('Appium address').fill(appium.url);
    await form.getByLabel('Lab name').fill('Second lab');
    await form.getByLabel('Number of phones').fill('2');
    await button(form, 'Attach').click();
    const rows = page.getByRole('list', { name: 'Phones' }).getByRole('listitem');
    await expect(rows).toHaveCount(3);
    await rows
      .last()
      .getByRole('button', { name: /^Forget/ })
      .click();
    await button(page, 'Forget all 2 phones').click();
    await expect(rows).toHaveCount(1);
    await openTab(page, 'Activity');
    for (const entry of ['Added the phone “Second lab”', 'Forgot the phone “Second lab”'])
      await expect(page.getByRole('listbox', { name: 'Activity log' })).toContainText(entry);
    expect([app.pageErrors, grid.asked.length, grid.held()]).toEqual([[], 1, 1]);
  } finally {
    await app.close();
    const held = grid.held();
    await Promise.all([grid.close(), appium.close(), phone.close()]);
    expect(held).toBe(0);
  }
});
