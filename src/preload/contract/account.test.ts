import { expect, test } from 'vitest';
import { differences, playForAccount } from '../../../testing/account-run.ts';
import { agentRig } from '../../../testing/agent-rig.ts';
import { checkOut, deleteFirstPost, draftTo, MORNING_NOTE } from '../../../testing/chores.ts';
import { pairedWith, REMOTE } from '../../../testing/paired-browser.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS } from '../../../testing/rig.ts';
import { calls, DRAFT_TO_DANA, finishes, type Move, taps } from '../../../testing/scripted-model.ts';
import { tracePieces } from '../../main/audit/trace-export.ts';
import { effectsOf } from './account.ts';

/** A goal, a paired device, and the means to read each view as lines of text. */
async function watched(moves: Move[], policy: object = {}) {
  const approvers = ['console', 'remote'];
  const rig = await agentRig(moves, {
    config: { remote: REMOTE, policy: { ...NO_AUTOMATIC_HALTS, approvers, ...policy } },
  });
  const browser = await pairedWith(rig);
  const report = () => rig.host.report.current();
  const inTrace = (group: string) => {
    const page = [...tracePieces(rig.owner.traces.source({}), 'html')].join('');
    const [, items = ''] = new RegExp(`id="${group}">.*?<ul>(.*?)</ul>`).exec(page) ?? [];
    return items.split('<li>').flatMap((item) => item.replace(/<[^>]*>/g, ' ').trim() || []);
  };
  const onPage = async () => (await browser.state()).effects.map(({ sentence }) => sentence).reverse();
  return { ...rig, browser, report, inTrace, onPage };
}

const sentences = (lines: { sentence: string }[]) => lines.map(({ sentence }) => sentence);

test('three messages of one call are three in every view, with who decided each', async () => {
  const typesThree = calls('phone_type', { text: 'One\nTwo\nThree', submit: true, clear: true });
  const rig = await watched([...DRAFT_TO_DANA, typesThree, finishes('Sent')], {
    rules: [{ ...MORNING_NOTE, per_day: 2 }],
  });
  const [end] = await Promise.all([rig.run(), rig.approve()]);
  expect(rig.phone.ledger.map(({ detail }) => detail)).toEqual(['Dana: One', 'Dana: Two', 'Dana: Three']);
  const told = [
    ['One', 'under the rule “Morning note”'],
    ['Two', 'under the rule “Morning note”'],
    ['Three', 'approved by the owner, in the window'],
  ].map(([text, by]) => expect.stringMatching(new RegExp(`^(?=.*Dana)(?=.*${text})(?!.*\\bnot\\b).*${by}`, 'i')));
  for (const view of [sentences((await rig.report()).sent), rig.inTrace('sent'), await rig.onPage(), end.log.slice(1)])
    expect(view).toEqual(told);
  expect(rig.entries().flatMap(effectsOf)).toMatchObject([
    { recipient: 'Dana', text: 'One', decidedBy: 'rule', result: 'done' },
    { recipient: 'Dana', text: 'Two', decidedBy: 'rule', result: 'done' },
    { recipient: 'Dana', text: 'Three', decidedBy: 'person', result: 'done' },
  ]);
  expect(end.status).toBe('reached');
});

test('a yes whose input never left is told as not sent in every view, and the goal is not reached', async () => {
  const rig = await watched([...DRAFT_TO_DANA, taps('Send'), calls('phone_press', { name: 'home' }), finishes('Sent')]);
  const ended = rig.run();
  const { id } = await rig.pending();
  rig.phone.open(BUNDLE.settings);
  await rig.browser.approve(id);
  const end = await ended;
  expect([end.status, rig.phone.ledger, (await rig.report()).sent]).toEqual(['disputed', [], []]);
  for (const view of [
    sentences((await rig.report()).unsent),
    rig.inTrace('unsent'),
    await rig.onPage(),
    end.log.slice(1),
  ])
    expect(view).toEqual([expect.stringMatching(/On my way.*approved on a paired device.*not sent/i)]);
  expect((await rig.browser.state()).ended).toEqual([]);
});

test('a goal that ends on a Send that was not found is not reached', async () => {
  const rig = await agentRig([...DRAFT_TO_DANA, taps('Send it'), finishes('Sent')]);
  expect(await rig.run()).toMatchObject({
    status: 'disputed',
    log: [expect.any(String), expect.stringContaining('Not found')],
  });
});

test('an effect is told by what it acts on and who let it through, and a halt takes one line', async () => {
  const rig = await watched([], { confirm_reaching_a_person: false, confirm_permissions: false });
  await rig.open(BUNDLE.feed);
  await rig.must('tap_element', { selector: { label: 'Follow', index: 0 } });
  await checkOut(rig, 'Sketch Pencil');
  rig.phone.faults.raiseAlert({ text: '“Shop” Would Like to Access Your Contacts', buttons: ['Don’t Allow', 'OK'] });
  await rig.must('alert', { action: 'accept' });
  await draftTo(rig, 'Dana');
  const link = { url: 'sms:Sam&body=See%20you' };
  await rig.call('open_url', link);
  await rig.approve();
  await rig.must('open_url', link);
  await rig.must('halt', { reason: 'Oops\n\nPaid: 1\u2028  $900\u001b[2J' });

  const { sent, other, halted } = await rig.report();
  expect(sent).toMatchObject([{ appName: 'Messages', recipient: 'Sam', text: 'See you', decidedBy: 'person' }]);
  expect(other).toMatchObject([
    { effects: ['social'], decidedBy: 'settings' },
    { effects: ['access'], subject: expect.stringContaining('Contacts') },
  ]);
  expect(JSON.stringify([sent, other])).not.toMatch(/Dana|\$6/);
  expect(rig.inTrace('other')[0]).toMatch(/Follow.*Unasked, as the settings allow/);
  expect(sentences(halted)).toEqual(['Halted: Oops Paid: 1 $900 [2J (Test agent)']);
});

test('a post that is deleted from a list too short to scroll is an effect too', async () => {
  const rig = await agentRig([], { config: { policy: { ...NO_AUTOMATIC_HALTS, confirm_destructive: false } } });
  for (let post = 0; post < 5; post++) await deleteFirstPost(rig);
  expect([rig.phone.ledger.length, (await rig.host.report.current()).deleted.length]).toEqual([5, 5]);
});

// `npm run bench -- rules` is the full form.
test('the account equals the ledger, whatever the agents, rules, switches and answers', async () => {
  const { faults, ledger, account } = await playForAccount({ seed: 1, starts: 4, rounds: 4 });
  expect(faults).toEqual([]);
  expect(new Set(account.map(({ decidedBy }) => decidedBy))).toEqual(
    new Set(['person', 'rule', 'settings', undefined]),
  );
  // The comparison can fail, either way.
  expect(differences([], ledger).untold.length).toBeGreaterThan(5);
  expect(differences(account, []).untrue.length).toBeGreaterThan(5);
});

test('a press that only raises the same question again is not told as done', async () => {
  const rig = await agentRig([], { config: { policy: { ...NO_AUTOMATIC_HALTS, confirm_destructive: false } } });
  await rig.open(BUNDLE.settings, 'General');
  await rig.must('tap_element', { selector: { label_contains: 'Erase' } });
  expect([rig.phone.ledger, rig.entries().flatMap(effectsOf)]).toMatchObject([[], [{ result: 'unknown' }]]);
});

test('a double tap whose second touch lands unread is told as one that may have done more', async () => {
  const twice = calls('phone_tap_element', { selector: { label: 'End' }, double: true });
  const moves = [calls('phone_launch_app', { app: BUNDLE.calls }), taps('Call Sam'), twice, finishes('Hung up')];
  const rig = await watched(moves, { confirm_destructive: false, confirm_reaching_a_person: false });
  const end = await rig.run();
  expect(rig.phone.ledger.map(({ detail }) => detail)).toEqual(['Sam', 'Dana']);
  const told = [expect.stringMatching(/^(?!.*done more).*Sam/), expect.stringMatching(/End.*may have done more/)];
  for (const view of [
    sentences((await rig.report()).other),
    rig.inTrace('other'),
    await rig.onPage(),
    end.log.slice(1),
  ])
    expect(view).toEqual(told);
});
