import { describe, expect, test, vi } from 'vitest';
import { CHORE_RULES, checkOut } from '../../../../testing/chores.ts';
import { BUNDLE, rigIn } from '../../../../testing/test-rig.ts';

const BRIEF_CALLS = { config: { timing: { call_limit_s: 2 } } };

/** Moves the date, which is all that a paused job can tell of a laptop's sleep. */
function moveDate(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
}

describe('a call with the arguments of a paused one', () => {
  test('phone_ask_human keeps waiting while the person has the phone, and asks anew once it is back', async () => {
    const rig = await rigIn(undefined, [], BRIEF_CALLS);
    const ask = () => rig.call('ask_human', { reason: 'Face ID' });
    const { run } = await ask();
    expect((await ask()).run).toBe(run);
    rig.owner.handBack('default');
    const second = await ask();
    expect(second.text).toContain('the person still has the phone');
    expect(second.run).not.toBe(run);
    expect(rig.owner.phones()[0]?.takeover).toBeDefined();
  });

  test('without a window it collects a late answer, unless the agent has gone on since', async () => {
    const answers: ((answer: { yes: boolean }) => void)[] = [];
    const ask = ({ answer }: { answer: (typeof answers)[number] }) => new Promise<void>(() => answers.push(answer));
    const rig = await rigIn(undefined, [], { window: false, terminal: { name: 'terminal', ask } });
    const askHuman = () => rig.call('ask_human', { reason: 'A code' });
    await askHuman();
    answers[0]?.({ yes: true });
    expect((await askHuman()).text).toContain('handed the phone back');

    await askHuman();
    answers[1]?.({ yes: true });
    await rig.must('elements');
    expect((await askHuman()).refusal.error).toBe('action_requires_approval');
    expect(answers).toHaveLength(3);
  });

  test('phone_wait_for starts a wait of its own, and `run` still continues the first', async () => {
    const rig = await rigIn(BUNDLE.settings, [], BRIEF_CALLS);
    const wait = () => rig.call('wait_for', { text: 'Profile', timeout_s: 600 });
    const { run } = await wait();
    const second = await wait();
    expect([typeof second.run, second.run === run]).toEqual(['string', false]);
    rig.phone.open(BUNDLE.feed);
    expect((await rig.must('wait_for', { run })).text).toContain('Profile');
  });

  test('phone_resume asks about a new halt, whatever was said of the old one', async () => {
    const rig = await rigIn();
    await rig.must('halt');
    await rig.call('resume');
    await rig.deny();
    rig.owner.resume();
    moveDate(1000);
    await rig.must('halt');
    expect((await rig.call('resume')).refusal.error).toBe('action_requires_approval');
  });

  test.each(['denied', 'unanswered'])('phone_alert is about the new alert when the old one was %s', async (fate) => {
    const rig = await rigIn(BUNDLE.settings);
    const accept = () => rig.call('alert', { action: 'accept' });
    rig.phone.faults.raiseAlert({ text: 'Delete all photos?', buttons: ['Cancel', 'Delete'] });
    await accept();
    const old = await rig.pending();
    if (fate === 'denied') await rig.deny();
    rig.phone.faults.raiseAlert({ text: 'Erase this list?', buttons: ['Cancel', 'Erase'], system: true });

    expect((await accept()).refusal).toMatchObject({
      error: 'action_requires_approval',
      message: expect.stringContaining('Erase'),
    });
    const asked = await rig.pending();
    expect(asked.id).not.toBe(old.id);
    await accept();
    expect((await rig.pending()).id, 'the same alert keeps its request').toBe(asked.id);
    await rig.deny();
    expect((await accept()).refusal.error).toBe('action_rejected_by_policy');
  });
});

test('a date that is set back does not keep a call from pausing in time', async () => {
  const rig = await rigIn(undefined, [], BRIEF_CALLS);
  const asking = rig.call('ask_human', { reason: 'Face ID' });
  await expect.poll(() => rig.owner.phones()[0]?.takeover).toBeDefined();
  moveDate(-3_600_000);
  expect((await asking).text).toContain('unfinished');
});

describe('a repeat of a call that waits for an answer', () => {
  const PAY = { selector: { label_contains: 'Pay', kind: 'Button' } };
  async function askedToPay(dollars: number) {
    const rig = await rigIn(undefined, [], { config: { policy: { rules: CHORE_RULES } } });
    await checkOut(rig, 'Camp Mug');
    rig.phone.faults.setPrice(dollars);
    const pay = () => rig.call('tap_element', PAY);
    return { rig, pay, first: (await pay()).refusal, card: await rig.pending() };
  }

  test('keeps its card while that is true, and gets a new one when the total changes', async () => {
    const { rig, pay, first, card } = await askedToPay(90);
    expect((await pay()).refusal.signature).toBe(first.signature);
    rig.phone.faults.setPrice(80);
    expect((await pay()).refusal.message).toContain('the screen shows $80');
    rig.owner.answer(card.id, true);
    expect(rig.owner.approvals()).toMatchObject([{ price: '$80.00', state: 'pending' }]);
    expect(rig.phone.ledger).toEqual([]);
  });

  test('goes under a rule that now holds, and its card is withdrawn', async () => {
    const { rig, pay, first } = await askedToPay(1012);
    expect(first.message).toContain('the screen shows $1012');
    rig.phone.faults.setPrice(14.5);
    expect((await pay()).outcome).toBe('applied');
    expect([rig.phone.ledger, rig.owner.approvals()]).toEqual([[{ type: 'paid', detail: '$14.50' }], []]);
    expect(rig.entries().at(-1)).toMatchObject({
      verdict: 'allowed',
      rule: 'Small buys',
      stakes: { amount: '$14.50' },
    });
  });

  test('is still told a no, though a rule would now hold', async () => {
    const { rig, pay } = await askedToPay(1012);
    await rig.deny();
    rig.phone.faults.setPrice(14.5);
    expect([(await pay()).refusal.error, rig.phone.ledger]).toEqual(['action_rejected_by_policy', []]);
  });
});

test('a paused job keeps its limit to some apps, whatever its client calls meanwhile', async () => {
  const rig = await rigIn(BUNDLE.settings, [], BRIEF_CALLS);
  const call = (tool: string, args: object, apps?: string[]) =>
    rig.host.call(tool, args, { client: { id: 'goal', name: 'Goal', apps }, gone: new AbortController().signal });
  const paused = await call('phone_wait_for', { text: 'Profile', timeout_s: 600 }, [BUNDLE.settings]);
  rig.phone.open(BUNDLE.feed);
  const resumed = await call('phone_wait_for', { run: /^run=(\w+)/.exec(paused.text)?.[1] });
  expect(resumed.fields).toMatchObject({ error: 'app_not_allowed' });
});
