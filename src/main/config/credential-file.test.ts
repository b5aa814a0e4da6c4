import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { startRig, temporaryFolder } from '../../../testing/rig.ts';
import { AuditLog } from '../audit/audit-log.ts';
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
  const warned = { code: 0, stderr: expect.stringContaining('The audit log cannot be written') };
  expect(await runCli(home, ['key', 'revoke', 'CRON'])).toMatchObject({ ...warned, stdout: 'Revoked cron.\n' });
  expect(await runCli(home, ['pair', '--revoke', 'ipad'])).toMatchObject({ ...warned, stdout: 'Revoked iPad.\n' });
  expect([keys.list(), devices.list()]).toEqual([[], []]);
});

test('the terminal logs a key that it makes or revokes, despite a typo in the settings, and begins no run', async () => {
  const home = temporaryFolder();
  const rig = await startRig({ home });
  await rig.must('elements');
  await rig.close();
  writeFileSync(join(home, 'config.toml'), '[polcy\n');
  await runCli(home, ['key', 'add', 'cron']);
  await runCli(home, ['key', 'revoke', 'CRON']);
  const log = new AuditLog(join(home, 'audit.db'), { picture_max_age_days: 1, picture_max_mb: 1 });
  expect(log.range({ fromSeq: 2 })).toMatchObject([
    { summary: 'Made the key “cron”', actorKind: 'person' },
    { summary: 'Revoked the key “cron”', actorKind: 'person' },
  ]);
  expect(log.latestRun()).toBe(rig.owner.log.startId);
  log.close();
});
