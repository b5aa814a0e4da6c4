import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buy, draftTo, writeTo } from '../../../testing/chores.ts';
import { runCli } from '../../../testing/cli.ts';
import { type Rig, startRig } from '../../../testing/rig.ts';
import { beginTask, TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, rigIn, testFolder } from '../../../testing/test-rig.ts';
import { createProgram } from '../cli/program.ts';
import type { Approver, Prompt } from '../session/approval/approver.ts';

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
  expect(text).not.toMatch(/A guess|Wallet|#\d+ $/m);
  const other = await rig.connect('Another name');
  expect((await other.call('task', END)).refusal.message).toBe('You have no task to end.');
});

test('the report gives the owner each receipt, which names the blocked app that was tried', async () => {
  vi.stubEnv('IOS_MCP_HOME', await afterANight());
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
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

const reportOf = (rig: Rig) => rig.host.report.current();

test('the report lists a task that nobody answered, and then its no, which the agent hears however late', async () => {
  const rig = await rigIn();
  await rig.call('task', TELL_DANA);
  expect((await reportOf(rig)).unanswered).toMatchObject([{ action: expect.stringContaining(TELL_DANA.goal) }]);
  rig.owner.answer(rig.owner.approvals()[0]!.id, false, 'Not Dana');

  const { text } = await rig.must('task', { goal: 'Only look', read: [BUNDLE.shop] });
  expect(text).toMatch(/said no to an earlier task.*Not Dana/);
  expect(await reportOf(rig)).toMatchObject({ unanswered: [], denied: [{ note: 'Not Dana', approver: 'console' }] });
});

test('the report lists a call for help until the phone is handed back, and no task that got a yes', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  const asking = rig.call('ask_human', { reason: 'Face ID' });
  await expect
    .poll(async () => (await reportOf(rig)).unanswered)
    .toMatchObject([{ action: 'Asked a person to take over' }]);
  rig.owner.controls.handBack('default');
  await asking;
  expect(await reportOf(rig)).toMatchObject({ unanswered: [], unsent: [] });
});

test('a receipt has text whose Return was never sent, and says that the phone was locked', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  await rig.open(BUNDLE.messages, 'Priya');
  await rig.call('type', { selector: { identifier: 'composer' }, text: 'A draft', submit: true });
  rig.phone.faults.lock({ passcode: true });
  await rig.call('tap', { x: 10, y: 300 });
  const { text } = await rig.must('task', END);
  expect(text).toMatch(/Only in part: .*A draft/);
  expect(text).toMatch(/could not be driven:\n.*locked/);
});

test('a task that ends gives up the phone, and a call that it then blocks is not logged as invalid', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  await rig.open(BUNDLE.messages);
  await rig.must('task', END);
  expect(rig.owner.controls.phones()[0]?.driver).toBeUndefined();
  await rig.call('elements');
  expect(rig.entries().at(-1)?.summary).toBe('Tried to read the screen');
});

test('a task that a crash cut off ends at its last entry, and its run is still the latest', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  await rig.open(BUNDLE.messages);
  const last = rig.entries().at(-1)!;
  const home = testFolder();
  for (const file of ['audit.db', 'audit.db-wal']) copyFileSync(join(rig.home, file), join(home, file));

  const { host } = await rigIn(undefined, [], { home });
  expect(host.tasks.receipts()[0]?.end).toEqual({ ending: 'interrupted', time: last.time + last.durationMs! });
  const { stdout } = await runCli(home, ['trace', 'export']);
  expect(JSON.parse(stdout).steps.at(-1).seq).toBe(last.seq);
});

test('a receipt says why an effect was outside the plan, and the log hides what that quotes', async () => {
  const rig = await rigIn();
  await beginTask(rig, {
    ...TELL_DANA,
    allow: [{ app: BUNDLE.messages, effect: 'delete', title: 'dana@example.com' }],
  });
  await draftTo(rig, 'Dana');
  await rig.call('tap_element', { selector: 'Send' });
  expect((await rig.must('task', END)).text).toMatch(/Unanswered: .*\(send; .*allows only this here: Delete/);
  expect(JSON.stringify(rig.entries())).not.toContain('dana@example.com');
});

test('a second no has its own note, beside the first that the agent had not heard', async () => {
  const rig = await rigIn();
  const deny = async (goal: string, note: string) => {
    await rig.call('task', { ...TELL_DANA, goal });
    rig.owner.answer(rig.owner.approvals()[0]!.id, false, note);
  };
  await deny('First', 'Old');
  await deny('Second', 'New');
  const { refusal } = await rig.call('task', { ...TELL_DANA, goal: 'Second' });
  expect(refusal).toMatchObject({ note: 'New', earlier: expect.stringContaining('Old') });
});

test('a request to resume leaves the report when the owner resumes without its card', async () => {
  const rig = await rigIn();
  await rig.must('halt', { reason: 'Lost' });
  await rig.call('resume');
  expect((await reportOf(rig)).unanswered).toHaveLength(1);
  rig.owner.controls.resume('default');
  await expect.poll(async () => (await reportOf(rig)).unanswered).toEqual([]);
});

/** Cancels the call once the owner has been asked, as a client does that gives up. */
async function askAndGiveUp(rig: Rig) {
  const cancel = new AbortController();
  const call = rig.call('ask_human', { reason: 'Face ID' }, cancel.signal).catch(() => undefined);
  const entry = () => rig.entries().findLast(({ tool }) => tool === 'phone_ask_human');
  await expect.poll(() => entry()?.outcome).toBe('waiting');
  cancel.abort();
  await call;
  await expect.poll(() => entry()?.durationMs).toBeDefined();
}

test('a call for help that was given up is unanswered until the phone is handed back, even after a restart', async () => {
  const home = testFolder();
  const first = await startRig({ home });
  await askAndGiveUp(first);
  await first.close();
  const rig = await rigIn(undefined, [], { home });
  await rig.must('halt', { reason: 'Lost' });
  rig.owner.controls.resume('default');
  expect((await reportOf(rig)).unanswered).toHaveLength(1);
  rig.owner.handBack('default');
  expect((await reportOf(rig)).unanswered).toEqual([]);
  await askAndGiveUp(rig);
  expect((await reportOf(rig)).unanswered).toHaveLength(1);
});

test('a request to resume that a restart cut off leaves the report when the owner resumes', async () => {
  const home = testFolder();
  const first = await startRig({ home });
  await first.must('halt', { reason: 'Lost' });
  await first.call('resume');
  await first.close();
  const rig = await rigIn(undefined, [], { home });
  expect((await reportOf(rig)).unanswered).toHaveLength(1);
  rig.owner.controls.resume('default');
  expect((await reportOf(rig)).unanswered).toEqual([]);
});

/** A host with no window, whose terminal holds the card of a call for help until the test says no. */
async function askedForHelp() {
  const prompts: Prompt[] = [];
  const terminal: Approver = {
    name: 'terminal',
    ask: (prompt) => {
      prompts.push(prompt);
      return prompt.ended;
    },
  };
  const rig = await rigIn(undefined, [], { window: false, terminal });
  await rig.call('ask_human', { reason: 'Face ID' });
  return { rig, sayNo: () => prompts[0]!.answer({ yes: false, note: 'Asleep, mail sam@example.com' }) };
}

const DECLINED = { action: 'Asked a person to take over', agent: 'Test agent', note: expect.stringMatching(/^Asleep/) };

test('a call for help that was declined is listed, and its agent gets the note', async () => {
  const { rig, sayNo } = await askedForHelp();
  sayNo();
  const { refusal } = await rig.call('ask_human', { reason: 'Face ID' });
  expect(refusal).toMatchObject({ error: 'action_rejected_by_policy', note: 'Asleep, mail [redacted]' });
  expect(await reportOf(rig)).toMatchObject({ denied: [DECLINED], unanswered: [] });
});

test('a no to a call for help is listed even if its client has gone', async () => {
  const { rig, sayNo } = await askedForHelp();
  rig.host.dismiss('Test agent');
  await expect.poll(() => rig.entries().find(({ tool }) => tool === 'phone_ask_human')?.durationMs).toBeDefined();
  sayNo();
  expect(await reportOf(rig)).toMatchObject({ denied: [DECLINED], unanswered: [] });
});

test('a no is for every call for help that waits on its card', async () => {
  const { rig, sayNo } = await askedForHelp();
  await (await rig.connect('Another')).call('ask_human', { reason: 'A passcode' });
  sayNo();
  expect(await reportOf(rig)).toMatchObject({ denied: [DECLINED, { ...DECLINED, agent: 'Another' }], unanswered: [] });
});

test('a card that was up at Quit is no trouble of the phone’s', async () => {
  const home = testFolder();
  const rig = await startRig({ home });
  await beginTask(rig, TELL_DANA);
  await draftTo(rig, 'Sam');
  await rig.call('tap_element', { selector: 'Send' });
  await rig.close();
  const { host } = await rigIn(undefined, [], { home });
  expect(host.tasks.receipts()).toMatchObject([{ trouble: undefined, outside: [{ verdict: 'asked' }] }]);
});
