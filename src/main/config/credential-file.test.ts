import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { KeyStore } from '../keys/key-store.ts';
import { DeviceStore } from '../remote/device-store.ts';

const PASSKEY = { id: 'id', publicKey: 'key' };

test('commands that run side by side lose no revocation and no new key', async () => {
  const home = temporaryFolder();
  const [keys, devices] = [new KeyStore(home), new DeviceStore(home, () => 'https://desk.example.test')];
  const names = Array.from({ length: 6 }, (_, at) => `old ${at}`);
  for (const name of names) keys.add({ name });
  for (const name of names.slice(3)) devices.add(name, name, PASSKEY);
  const commands = [
    ...names.map((name) => ['key', 'revoke', name]),
    ...names.slice(3).map((name) => ['pair', '--revoke', name]),
    ['key', 'add', 'new'],
  ];
  const results = await Promise.all(commands.map((args) => runCli(home, args)));
  expect(results.filter(({ code }) => code !== 0)).toEqual([]);
  expect([keys.list().map(({ name }) => name), devices.list()]).toEqual([['new'], []]);
});

test('revoking needs neither the settings nor the log', async () => {
  const home = temporaryFolder();
  const [keys, devices] = [new KeyStore(home), new DeviceStore(home, () => 'https://desk.example.test')];
  keys.add({ name: 'cron' });
  devices.add('iPad', 'cookie', PASSKEY);
  writeFileSync(join(home, 'config.toml'), '[polcy\n');
  writeFileSync(join(home, 'audit.db'), 'not a database '.repeat(100));
  expect(() => devices.revoke('iPod')).toThrow('No device is named “iPod”. The devices are: iPad.');
  expect(await runCli(home, ['key', 'revoke', 'CRON'])).toMatchObject({ code: 0, stdout: 'Revoked cron.\n' });
  expect(await runCli(home, ['pair', '--revoke', 'ipad'])).toMatchObject({
    code: 0,
    stdout: 'Revoked iPad.\n',
    stderr: expect.stringContaining('The audit log cannot be written'),
  });
  expect([keys.list(), devices.list()]).toEqual([[], []]);
});
