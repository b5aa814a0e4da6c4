import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { connectAgent } from './support/agent.ts';
import { ELECTRON, ELECTRON_SWITCHES, launchApp, ROOT, temporaryHome } from './support/app.ts';
import { openTab } from './support/fixtures.ts';

async function startOnBusyPort(): Promise<{ port: number; code: number; stderr: string }> {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  const { port } = occupant.address() as AddressInfo;
  const home = temporaryHome();
  const child = spawn(ELECTRON, [...ELECTRON_SWITCHES, ROOT, '--port', String(port)], {
    env: { ...process.env, IOS_MCP_HOME: home },
    timeout: 50_000,
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const [code] = await once(child, 'exit');
  occupant.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  return { port, code, stderr };
}

// Its dialog stays up for ten seconds, so it runs beside the first test.
let busyPort: ReturnType<typeof startOnBusyPort>;
test.beforeAll(() => {
  busyPort = startOnBusyPort();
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
  expect(code).toBe(1);
});
