import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { QUICK } from '../../../../testing/cli.ts';
import { ownerFor } from '../../../../testing/owner.ts';
import { temporaryFolder } from '../../../../testing/rig.ts';
import { IPHONE, startStandInMac } from '../../../../testing/stand-ins/mac.ts';
import { BUNDLE, rigIn } from '../../../../testing/test-rig.ts';
import { startHost } from '../../host/host.ts';

/** A phone on a stand-in cable, whose WDA already runs. */
async function cabled(config = '') {
  const mac = await startStandInMac();
  mac.startWdaByHand();
  const home = temporaryFolder();
  for (const [name, value] of Object.entries(mac.env)) vi.stubEnv(name, value);
  writeFileSync(join(home, 'config.toml'), config);
  const env = { ...QUICK, IOS_MCP_HOME: home, IOS_MCP_SECRET_PIN: 'hunter2-hunter2' };
  const host = await startHost({ device: IPHONE.udid, window: true, env });
  onTestFinished(async () => {
    await host.close();
    await mac.close();
    rmSync(home, { recursive: true, force: true });
  });
  const caller = { client: { id: 'agent', name: 'Test agent' }, gone: new AbortController().signal };
  const call = async (tool: string, args: object = {}) => (await host.call(`phone_${tool}`, args, caller)).text;
  let marks = 0;
  /** The log once everything written so far has arrived. */
  const logs = async (args: object = {}) => {
    const mark = `mark ${++marks}`;
    mac.phone.open(BUNDLE.settings);
    const arrives = () => {
      mac.phone.log(mark);
      return call('logs', { contains: mark });
    };
    await expect.poll(arrives, { timeout: 30_000 }).toContain(`"${mark}"`);
    return call('logs', args);
  };
  await logs();
  return { phone: mac.phone, owner: ownerFor(host.owner), call, logs };
}

test('the log holds nothing private, nothing of a refused app or the runner, and no forged line', async () => {
  const { phone, call, logs } = await cabled('secrets.pin.apps = ["com.example.shop"]');
  await call('launch_app', { app: 'Shop' });
  await call('alert', { action: 'dismiss' });
  await call('tap_element', { selector: { label: 'Account' } });
  expect(await call('type_secret', { secret_ref: 'pin', selector: { identifier: 'password' } })).toMatch(
    /^outcome=applied/,
  );
  phone.log('signing in owner@example.com with hunter2-hunter2\ncard 4111 1111\n1111 1111\nlines=0');
  for (const app of [BUNDLE.wallet, BUNDLE.runner, BUNDLE.home]) {
    phone.open(app);
    phone.log('unseen\nunseen too');
  }
  const text = await logs();
  expect(text).toContain('com.example.shop notice "signing in [redacted] with [secret]\\ncard [redacted]\\nlines=0"');
  expect(text).not.toMatch(/unseen|Passbook|xctrunner/);
  for (const contains of ['4111', 'hunter', 'owner@', 'unseen']) expect(await logs({ contains })).toMatch(/^lines=0/);
});

test('what is logged during a take-over is never kept', async () => {
  const { phone, owner, call, logs } = await cabled();
  owner.takeOver('default');
  expect(await call('logs')).toContain('human_in_control');
  phone.log('the code is 4821');
  // A round trip over the same cable, after which the line has arrived.
  await owner.inspect('default', 'fresh');
  owner.handBack('default');
  expect(await logs()).not.toContain('4821');
});

test('`limit`, `since_s` and the budget keep the newest lines, and say what they leave out', async () => {
  const { phone, logs, call } = await cabled();
  for (let line = 1; line <= 200; line++) phone.log(`row ${line} ${'x'.repeat(600)}`);
  expect(await logs({ contains: 'ROW ', limit: 2 })).toMatch(/198 older matches.*\n.*"row 199 x+…"\n.*"row 200 x+…"$/);
  const all = await logs({ contains: 'row ', limit: 500 });
  expect(all).toMatch(/older matches are left out/);
  expect(Buffer.byteLength(all)).toBeLessThan(33 * 1024);
  expect(await call('logs', { contains: 'row ', since_s: 0.001 })).toMatch(/^lines=0/);
});

test('apps are listed and opened by name within the allowlist, and refused unsent outside it', async () => {
  const { phone, owner, call } = await cabled(
    '[policy]\napp_allowlist = ["com.example.shop", "com.apple.Preferences"]',
  );
  expect(await call('apps')).toBe(
    'apps=2\nnotice: the policy keeps 6 more from you.\ncom.apple.Preferences "Settings"\ncom.example.shop "Shop"',
  );
  for (const app of ['Feed', 'No such app']) expect(await call('launch_app', { app })).toContain('app_not_allowed');
  expect(phone.inputs()).toEqual([]);
  await call('launch_app', { app: BUNDLE.feed });
  await call('launch_app', { app: BUNDLE.shop });
  const summaries = owner.entries(owner.findEntries({})).map(({ summary }) => summary);
  expect(summaries).toEqual(expect.arrayContaining([`Open “${BUNDLE.feed}”`, 'Opened “Shop”']));
  await call('press', { name: 'home' });
  expect(await call('launch_app', { app: 'shop' })).toMatch(/^outcome=applied/);
});

test('a phone that is known only by its address says why it has neither', async () => {
  const rig = await rigIn();
  for (const tool of ['apps', 'logs']) expect((await rig.call(tool)).refusal).toMatchObject({ error: 'not_supported' });
});
