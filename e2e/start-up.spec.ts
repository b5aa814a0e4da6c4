import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { connectAgent } from './support/agent.ts';
import { launchApp, ROOT, temporaryHome } from './support/app.ts';
import { stepsIn } from './support/clicked-task.ts';
import { button, expectAccessible, openTab } from './support/fixtures.ts';

async function startOnBusyPort(): Promise<{ port: number; code: number; stderr: string }> {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  const { port } = occupant.address() as AddressInfo;
  const home = temporaryHome();
  const child = spawn(process.execPath, [join(ROOT, 'bin/tapwarden.js'), '--port', String(port)], {
    env: { ...process.env, IOS_MCP_HOME: home, DBUS_SESSION_BUS_ADDRESS: undefined },
    timeout: 50_000,
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const [code] = await once(child, 'close');
  occupant.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  return { port, code, stderr };
}

// Its dialog stays up for ten seconds, so it runs beside the other tests.
let busyPort: ReturnType<typeof startOnBusyPort>;
test.beforeAll(() => {
  busyPort = startOnBusyPort();
});

test('a first start is calm, one button leads to a real approval, and Quit loses nothing', async () => {
  let app = await launchApp([], temporaryHome('[timing]\nsettle_ms = 150\n'));
  try {
    const { page } = app;
    for (const part of [page.locator('canvas'), page.getByRole('textbox', { name: 'Goal' }), button(page, 'Halt')])
      await expect(part).toBeInViewport();
    const approvals = page.getByRole('complementary', { name: 'Approvals' });
    for (const part of [approvals, page.getByRole('searchbox'), button(page, 'Export trace')])
      await expect(part).toBeHidden();
    await expectAccessible(page);

    await button(page, 'Run a sample flow').click();
    await expect(page.getByText('Step 4 of 4 waits for your answer')).toBeVisible({ timeout: 30_000 });
    await page.reload();
    await expect(stepsIn(page).getByRole('img', { name: 'Passed' })).toHaveCount(3);
    await button(page, 'Deny').click();
    await expect(page.getByText('Failed at step 4')).toBeVisible();
    // The run that was denied is over, so no caution holds for anybody.
    await expect(approvals).toContainText('Nothing to decide');
    await expect(approvals).not.toContainText('Every input');
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await button(page, 'Approve').click();
    await expect(page.getByText('Passed from step 4')).toBeVisible();

    await button(page, 'Record').click();
    await button(page, 'Go Home').click();
    await expect(stepsIn(page).last()).toContainText('Press home');
    await stepsIn(page).last().click();
    await page.getByRole('textbox', { name: 'Step as YAML' }).press('ControlOrMeta+a');
    await page.keyboard.type('press: { name: ba');
    await button(page, 'Take over').click();
    await expect(page.getByText('You have the phone')).toBeVisible();
    expect(app.pageErrors).toEqual([]);
    await app.electron.close();

    app = await launchApp(['--practice'], app.home);
    await expect(app.page.getByText('You have the phone')).toBeVisible();
    await openTab(app.page, 'Activity');
    await app.page.getByRole('searchbox').fill('flow');
    await expect(app.page.getByRole('option').first()).toContainText('Tell Dana you are on your way');
    await openTab(app.page, 'Flows');
    await app.page.getByRole('button', { name: /unsaved .*5 steps/ }).click();
    await expect(stepsIn(app.page)).toHaveCount(5);
    const yaml = app.page.getByRole('textbox', { name: 'Step as YAML' });
    await expect(yaml).toHaveValue('press: { name: ba');
    await yaml.press('ControlOrMeta+End');
    await app.page.keyboard.type('ck }');
    await button(app.page, 'Apply').click();
    await expect(stepsIn(app.page).last()).toContainText('Press back');
    await expect
      .poll(() => readFileSync(join(app.home, 'unsaved-flows.json'), 'utf8'))
      .toContain('- press: { name: back }');
    await button(app.page, 'Discard').click();
    await expect(stepsIn(app.page)).toHaveCount(4);
  } finally {
    await app.close();
  }
});

test('a recording shows in the window, marked simulated, and reads through phone_elements', async () => {
  const app = await launchApp(['--recording', join(ROOT, 'e2e/support/saved-screen.xml')]);
  try {
    await expect(app.page.getByText('simulated', { exact: true })).toBeVisible();
    await expect(app.page.getByText(/\d+ fps/)).toBeVisible();
    await openTab(app.page, 'Inspector');
    await expect(app.page.getByRole('treeitem', { name: /Start cooking/ })).toBeVisible();
    const agent = await connectAgent(app.home, 'Reader');
    expect(await agent.must('phone_elements')).toContain('Button "Start cooking"');
    await agent.leave();
  } finally {
    await app.close();
  }
});

test('a port in use ends the start with a clear message and exit code 1', async () => {
  const { port, code, stderr } = await busyPort;
  expect(stderr).toMatch(new RegExp(`tapwarden: .*${port}`));
  expect(stderr, 'with no D-Bus, Chromium’s complaints are left out').not.toContain('dbus');
  expect(code).toBe(1);
});
