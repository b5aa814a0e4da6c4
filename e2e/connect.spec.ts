import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { IPHONE, startStandInMac } from '../testing/stand-ins/mac.ts';
import { connectAgent } from './support/agent.ts';
import { launchApp, temporaryHome } from './support/app.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';

const PATIENTLY = { timeout: 40_000 };

test('from a cable to a first tap: choose, mend the signing, cancel, launch, connect and quit', async () => {
  const mac = await startStandInMac({ fails: 'error: Signing for "<b>Runner</b>" requires a development team.' });
  const app = await launchApp([], temporaryHome(), mac.env);
  const { page, home } = app;
  try {
    await openTab(page, 'Connect', 'Phones');
    const found = page.getByRole('list', { name: 'Add a phone' }).getByRole('listitem', { name: IPHONE.name });
    await expect(found.getByRole('listitem').filter({ has: page.getByLabel('Failed') })).toHaveText(
      /^Signing team/,
      PATIENTLY,
    );
    expect(mac.launches()).toEqual([]);
    await expect(found.locator('+ li').getByRole('form', { name: 'Signing' })).toBeVisible();

    await button(page, `Use ${IPHONE.name}`).click();
    await expect(page.getByText(`Added “${IPHONE.name}”`)).toBeVisible(PATIENTLY);
    const row = page.getByRole('list', { name: 'Phones' }).getByRole('listitem');
    await expect(row).toContainText('Signing for "<b>Runner</b>" requires a development team.', PATIENTLY);
    await expectAccessible(page);

    await page.getByLabel('Team id').fill('short');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('ten letters and digits');
    await page.getByLabel('Team id').fill('abcde12345');
    await page.keyboard.press('Enter');
    await expect(found.getByLabel('Failed')).toHaveCount(0, PATIENTLY);
    expect(readFileSync(join(home, 'config.toml'), 'utf8')).toContain(`udid = "${IPHONE.udid}"`);

    mac.pretend('endless');
    await button(row, 'Start').click();
    await expect.poll(() => mac.launches().length, PATIENTLY).toBe(2);
    await expect(row.getByRole('progressbar', { name: 'Building WebDriverAgent' })).toBeVisible();
    await button(row, 'Cancel').click();
    await expect.poll(mac.running, PATIENTLY).toEqual([]);

    mac.pretend('good');
    await button(row, 'Start').click();
    await expect(row).toContainText('Ready', PATIENTLY);
    expect(mac.launches().at(-1)?.args).toContain('DEVELOPMENT_TEAM=ABCDE12345');
    await expect(page.getByRole('region', { name: 'Mirror' })).toContainText('fps', PATIENTLY);

    await openTab(page, 'Connect', 'Agents');
    const agents = page.getByRole('list', { name: 'Agents' });
    await agents.getByRole('radio', { name: 'Codex' }).click();
    await button(agents, 'Copy').click();
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('[mcp_servers.tapwarden]');
    const agent = await connectAgent(home, 'Visiting agent');
    await expect(agents).toContainText('Visiting agent');
    await agent.call('phone_tap_element', { selector: { label: 'Settings' } });
    expect(mac.phone.frontApp()).toBe('com.apple.Preferences');
    await agent.leave();
    await expect(agents).toContainText('None is connected');
    expect(app.pageErrors).toEqual([]);
  } finally {
    await app.close();
    await expect.poll(mac.running, PATIENTLY).toEqual([]).finally(mac.close);
  }
});
