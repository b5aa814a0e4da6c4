import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { draftTo, MORNING_NOTE, startAlone, writeTo } from '../../../testing/chores.ts';
import { runCli } from '../../../testing/cli.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { settingsSchema } from '../config/settings.ts';
import { checkStored } from '../host/stored-checks.ts';

const TWICE = { ...MORNING_NOTE, per_day: 2 };
let home: string;
beforeEach(() => {
  home = temporaryFolder();
});
afterEach(() => rmSync(home, { recursive: true }));

const failures = () =>
  checkStored(home, settingsSchema.parse({})).flatMap(({ title, result }) => (result === 'failed' ? title : []));
const deleteLog = () => {
  for (const name of readdirSync(home)) if (name.startsWith('audit.db')) rmSync(join(home, name));
};
function startAt(time: string, rules: object[] = [TWICE]) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time), shouldAdvanceTime: true });
  return startAlone(rules, { home });
}

// Windows does not let an open file be deleted.
test.skipIf(process.platform === 'win32')(
  'a log that is deleted stops input, and then the day’s counted rules',
  async () => {
    let rig = await startAt('2027-01-10T09:00');
    await writeTo(rig, 'Dana');
    await draftTo(rig, 'Dana');
    expect(failures()).toEqual([]);
    deleteLog();
    expect((await rig.tap('Send')).refusal.message).toContain('audit.db was deleted or replaced');
    expect([rig.phone.ledger.length, failures()]).toEqual([1, ['Audit log']]);
    const { stdout } = await runCli(home, ['report']);
    expect([stdout.includes('deleted or replaced'), stdout.includes('Nothing was sent')]).toEqual([true, false]);
    await rig.close();

    await (await startAt('2027-01-10T10:00')).close();
    rig = await startAt('2027-01-10T11:00', [
      TWICE,
      { ...MORNING_NOTE, name: 'Uncounted', to: 'Sam', per_day: undefined },
    ]);
    expect((await writeTo(rig, 'Dana')).refusal.message).toContain('today’s count was lost');
    expect((await writeTo(rig, 'Sam')).outcome).toBe('applied');
    expect((await rig.host.report.current()).gap?.sentence).toContain('deleted or replaced');
    await rig.close();

    rig = await startAt('2027-01-11T00:05');
    expect([(await writeTo(rig, 'Dana')).outcome, failures()]).toEqual(['applied', []]);
    await rig.close();
  },
);

test('an older copy of the log frees no count', async () => {
  await (await startAt('2027-01-10T09:00')).close();
  copyFileSync(join(home, 'audit.db'), join(home, 'backup'));
  let rig = await startAt('2027-01-10T10:00');
  await writeTo(rig, 'Dana');
  await rig.close();
  deleteLog();
  copyFileSync(join(home, 'backup'), join(home, 'audit.db'));
  rig = await startAt('2027-01-10T11:00');
  expect((await writeTo(rig, 'Dana')).refusal.message).toContain('today’s count was lost');
  await rig.close();
});

test('the doctor names each damaged file', () => {
  expect(failures()).toEqual([]);
  for (const name of ['audit.db', 'keys.json', 'devices.json'])
    writeFileSync(join(home, name), 'cut short '.repeat(50));
  expect(failures()).toEqual(['Audit log', 'Keys', 'Paired devices']);
});
