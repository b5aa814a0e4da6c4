import { expect, onTestFinished, test, vi } from 'vitest';
import { buy, draftTo, writeTo } from '../../../testing/chores.ts';
import { startRig } from '../../../testing/rig.ts';
import { beginTask, TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, rigIn, testFolder } from '../../../testing/test-rig.ts';
import { createProgram } from '../cli/program.ts';

const END = { end: true };
const PAY_AND_TELL = {
  goal: 'Pay, and tell Dana',
  allow: [{ app: BUNDLE.shop, effect: 'pay', max_price: '$30' }, ...TELL_DANA.allow],
};

/** The state folder after a task that paid, wrote to Dana and tried Wallet, and was cut off by a restart. */
async function afterANight() {
  const home = testFolder();
  const rig = await startRig({ home });
  await beginTask(rig, PAY_AND_TELL);
  await buy(rig, 'Camp Mug');
  await writeTo(rig, 'Dana', 'It is ordered');
  await rig.must('type', { text: 'A guess' });
  await rig.call('run_steps', { steps: [{ launch_app: 'Wallet' }] });
  await rig.close();
  return home;
}

test('after a restart an agent gets its receipt, without the words of its own that could confirm a guess', async () => {
  const rig = await rigIn(undefined, [], { home: await afterANight() });
  const { text } = await rig.must('task', END);
  expect(text).toMatch(
    /Tapwarden closed.*\nLine 1 \(pay\): 1 of 1\n.*Done.*\$25\.00\nLine 2 \(send\): 1 of 1\n.*Done.*Dana.*It is ordered/,
  );
  expect(text).not.toMatch(/A guess|Wallet/);
  const other = await rig.connect('Another name');
  expect((await other.call('task', END)).refusal.message).toBe('You have no task to end.');
});

test('the report gives the owner each receipt, which names the blocked app that was tried', async () => {
  vi.stubEnv('IOS_MCP_HOME', await afterANight());
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    printed.mockRestore();
  });
  await (await createProgram()).parseAsync(['report'], { from: 'user' });
  const text = printed.mock.calls.join('\n');
  expect(text).toMatch(/Receipt for “Pay, and tell Dana”.*Ended when Tapwarden closed.\n {2}Pay in .*: 1 of 1/);
  expect(text).toMatch(/A guess.*1 call refused.*\n +#\d+ Open “Wallet”$/s);
});

test('a client that another’s task holds back is told so', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  await draftTo(rig, 'Dana');
  rig.host.leave('Test agent');
  const other = await rig.connect('Command line');
  expect((await other.call('tap_element', { selector: 'Send' })).refusal.message).toContain('another client’s');
});
