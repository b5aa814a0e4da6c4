import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buy, MORNING_NOTE, SMALL_BUYS, startAlone, writeTo } from '../../../testing/chores.ts';
import { createProgram } from './program.ts';

const tap = (label: string) => ({ tap_element: { selector: { label } } });

test('`rules check` says what today’s rules make of a flow’s steps and of past entries', async () => {
  const rig = await startAlone([MORNING_NOTE, SMALL_BUYS, { name: 'Stay', then: 'deny', control: 'Sign Out' }]);
  vi.stubEnv('IOS_MCP_HOME', rig.home);
  const print = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => {
    print.mockRestore();
    process.exitCode = undefined;
    return rig.close();
  });
  async function check(...args: string[]) {
    await (await createProgram('rules')).parseAsync(['rules', 'check', ...args], { from: 'user' });
    return print.mock.lastCall?.[0];
  }
  const lastEntry = () => check('--entry', `#${rig.entries().at(-1)?.seq}`);

  const steps = [{ launch_app: { app: 'Messages' } }, ...['Dana', 'Send', 'Delete', 'Sign Out'].map(tap)];
  const paying = [{ launch_app: { app: SMALL_BUYS.app } }, tap('Pay')];
  mkdirSync(join(rig.home, 'flows'), { recursive: true });
  writeFileSync(
    join(rig.home, 'flows', 'all.yaml'),
    JSON.stringify({ version: 1, name: 'All', steps: [...steps, ...paying] }),
  );
  expect((await check('all')).split('\n')).toEqual([
    '2. tap_element “Dana”: its words show no effect',
    '3. tap_element “Send” (send): allowed, by “Morning note”',
    '  “Morning note” also depends on to, which only a run can check.',
    '4. tap_element “Delete” (delete): asks',
    '  The nearest rule is “Morning note”, but its effect is “send”, and here it is “delete”. A rule would need effect = ["delete"].',
    expect.stringMatching(/^5\. .*: denied, by “Stay”$/),
    '7. tap_element “Pay” (pay): allowed, by “Small buys”',
    '  “Small buys” also depends on max_price, which only a run can check.',
  ]);
  expect(process.exitCode).toBe(1);

  expect((await writeTo(rig, 'Sam')).refusal.message).toContain('A rule would need the effect “send”');
  expect(await lastEntry()).toContain('its to is “Dana”, and here it is “Sam”');
  await buy(rig, 'Pocket Lantern');
  expect(await lastEntry()).toContain('$44, which is over $30');
  rig.owner.changePolicy('rules', [{ ...SMALL_BUYS, max_price: '$45' }]);
  expect(await check('--entry', `${rig.entries().findLast(({ stakes }) => stakes?.amount)?.seq}`)).toContain(
    'allowed, by “Small buys”',
  );
  await expect(check('--entry', '9999')).rejects.toThrow('no entry');
  await expect(check('nothing')).rejects.toThrow('No flow has that id');
});
