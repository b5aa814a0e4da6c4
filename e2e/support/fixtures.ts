import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type axe from 'axe-core';
import type { PracticePhone } from '../../src/main/practice/practice-phone.ts';
import { type Agent, connectAgent } from './agent.ts';
import { launchApp, type RunningApp, temporaryHome } from './app.ts';
import { startCalmPhone } from './phone.ts';

// The tests go round the same few screens on purpose.
const configWith = (pictures: boolean): string => `
[policy]
loop_detection_window = 0
max_consecutive_failures = 0

[timing]
settle_ms = 150

[audit]
pictures = ${pictures}
`;

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export async function openTab(page: Page, name: string, section?: string): Promise<void> {
  await page.getByRole('tab', { name }).click();
  if (section) await button(page.getByRole('navigation', { name: 'Sections' }), section).click();
}

/** In light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  // Only colours differ between the two, so the other rules run once.
  const colourRules = { runOnly: ['color-contrast', 'link-in-text-block'] };
  for (const [colorScheme, rules] of [
    ['dark', colourRules],
    ['light', {}],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ resultTypes: ['violations'], preload: false, ...rules });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${options})`);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
}

let agents = 0;

/** One phone and one app serve every test. Each test gets a reloaded page, and an agent of its own if it asks. */
export const test = base.extend<{ agent: Agent }, { phone: PracticePhone; app: RunningApp; pictures: boolean }>({
  // Pictures of a real phone's size, and in the log, where masking takes OCR. Specs that ask share a second app.
  pictures: [false, { scope: 'worker', option: true }],
  phone: [
    async ({ pictures }, use) => {
      const phone = await startCalmPhone(pictures ? 3 : 1);
      await use(phone);
      await phone.close();
    },
    { scope: 'worker' },
  ],
  app: [
    async ({ phone, pictures }, use) => {
      const app = await launchApp(
        ['--wda', phone.wdaUrl, '--mjpeg', phone.mjpegUrl],
        temporaryHome(configWith(pictures)),
        {
          IOS_MCP_POLICY__CONFIRM_PERMISSIONS: 'true',
        },
      );
      await use(app);
      await app.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ app, phone }, use) => {
    phone.ledger.length = 0;
    await openTab(app.page, 'Activity');
    await use(app.page);
    expect(app.pageErrors.splice(0)).toEqual([]);
    await app.page.evaluate(async () => {
      sessionStorage.clear();
      // A no holds for every client without a key, and so for the next test's too.
      for (const { phone, principal, app } of (await window.tapwarden.getState()).cautions)
        await window.tapwarden.endCaution({ phone, principal, app });
    });
    await app.page.reload();
  },
  agent: async ({ app }, use) => {
    agents += 1;
    const agent = await connectAgent(app.home, `Agent ${agents}`);
    await use(agent);
    await agent.leave();
  },
});
