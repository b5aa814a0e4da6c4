import { expect, test } from 'vitest';
import { pressable, rigShowing } from '../../../testing/awkward-screens.ts';
import { draftTo, writeTo } from '../../../testing/chores.ts';
import { beginTask, TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, byId, rigIn } from '../../../testing/test-rig.ts';
import { planLines } from '../../preload/contract/task-wording.ts';
import { fieldView } from '../practice/ui/elements.ts';
import { at } from '../practice/ui/geometry.ts';
import { planFor } from './plan.ts';
import { Task } from './task.ts';

const ASKS = { error: 'action_requires_approval' };
const END = { end: true };

test('a call that was waiting when its task began is counted, and is on the receipt', async () => {
  const rig = await rigIn();
  expect((await writeTo(rig, 'Dana', 'One')).refusal).toMatchObject(ASKS);
  await beginTask(rig, TELL_DANA);
  await rig.tap('Send');
  await writeTo(rig, 'Dana', 'Two');
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: One' }]);
  expect((await rig.must('task', END)).text).toMatch(/1 of 1\n.*Done.*One/);
});

test('later tasks hide nothing that was done, from the agent’s receipt or the owner’s list', async () => {
  const rig = await rigIn(undefined, [], { config: { audit: { pictures: true } } });
  await beginTask(rig, TELL_DANA);
  await writeTo(rig, 'Dana', 'On Friday');
  for (let count = 0; count < 32; count++) await rig.must('task', { goal: 'Look', read: ['Messages'] });
  const listed = rig.host.tasks.receipts();
  expect([listed.length, listed.at(-1)?.done]).toMatchObject([31, [[{ text: 'On Friday' }]]]);

  const { seq } = listed.at(-1)!.done[0]![0]!;
  await expect.poll(() => rig.owner.pictures(seq).before, { timeout: 20_000 }).toBeDefined();
  const { text, image } = await rig.must('task', END);
  expect(text).toMatch(/Replaced.*\n.*1 of 1\n.*On Friday.*Ended/s);
  expect(image).toEqual(Buffer.from(rig.owner.pictures(seq).before!));
});

test('a line that sends to anyone posts a comment, and neither likes nor follows', async () => {
  const app = 'com.example.awkward';
  const names = ['Post', 'Comment', 'Add comment', 'Like', 'Follow', 'Like comment', 'Share post', 'Repost'];
  const rig = await rigShowing((ui) => [
    fieldView(ui, { id: 'draft', kind: 'TextField', label: 'Say something' }, at(16, 60, 300, 40)),
    ...names.map((name, row) => pressable(ui, 'Button', name, at(16, 110 + row * 50, 200, 40))),
  ]);
  const passing = async (tried: string[]) => {
    const passed: string[] = [];
    for (const name of tried) {
      await rig.tap(name);
      if (rig.phone.setting('pressed') === name) passed.push(name);
    }
    return passed;
  };
  await beginTask(rig, { goal: 'Answer', allow: [{ app, effect: 'send', times: 9 }] });
  expect(await passing(['Post'])).toEqual([]);
  await rig.must('type', { ...byId('draft'), text: 'Well done' });
  expect(await passing(names)).toEqual(names.slice(0, 3));
  expect(rig.host.tasks.receipts()[0]?.done[0]).toHaveLength(3);
  for (const narrower of [{ to: 'Dana' }, { text: 'Thanks' }]) {
    await beginTask(rig, { goal: 'Answer', allow: [{ app, effect: 'send', ...narrower }] });
    expect(await passing(['Post'])).toEqual([]);
  }
});

test('a site’s task opens Safari with no card, sees no other site there, and gets past an alert and the address bar', async () => {
  const rig = await rigIn(BUNDLE.settings);
  await beginTask(rig, { goal: 'Look', read: ['shop.example'] });
  const opened = await rig.call('launch_app', { app: 'Safari' });
  expect([opened.outcome, rig.phone.frontApp()]).toEqual(['applied', BUNDLE.safari]);
  expect(opened.text).not.toContain('example.com');
  expect((await rig.call('elements')).refusal.error).toBe('app_not_allowed');
  await rig.must('open_url', { url: 'https://shop.example' });
  rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true });
  await rig.must('alert', { action: 'dismiss' });
  await rig.must('tap_element', byId('TabBarItemTitle'));
  expect((await rig.must('open_url', { url: 'https://shop.example/cart' })).text).toContain('shop.example');
  expect(rig.host.tasks.receipts()[0]?.outside).toEqual([]);
});

test('a line that grants access does not hand over the clipboard, and a system alert is no dead end', async () => {
  const rig = await rigIn();
  await beginTask(rig, { goal: 'Allow', allow: [{ app: 'Messages', effect: 'access' }] });
  await draftTo(rig, 'Dana');
  expect((await rig.call('clipboard', { action: 'get' })).refusal).toMatchObject(ASKS);
  rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true, hidesApp: true });
  await rig.must('alert', { action: 'dismiss' });
});

test('a yes to a page with no address does not open every such page', () => {
  const record = {
    goal: '',
    read: [],
    allow: [],
    minutes: 60,
    heldMinutes: 60,
    agent: '',
    principal: '',
    clientId: '',
  };
  const task = new Task('id', record, 'phone');
  const decisions = ['(unknown)', 'shop.example'].map((site) => ({
    beyondTask: 'Why',
    outcome: 'applied',
    stakes: { site },
  }));
  task.count({ seq: 1, decisions } as Parameters<Task['count']>[0]);
  expect(task.remaining.read).toEqual([{ site: 'shop.example', name: 'shop.example' }]);
});

test('a plan takes part of an app’s name, refuses a line that could never hold, and quotes the agent safely', () => {
  const apps = ['Amazon Shopping', 'Google Maps', 'Google Drive'].map((name, row) => ({
    bundleId: `com.a.b${row}`,
    name,
  }));
  const linesFor = (line: object) =>
    planLines(planFor({ goal: '', read: [], allow: [{ app: 'amazon', effect: ['send'], times: 1, ...line }] }, apps));
  expect(linesFor({ to: ['Dana" in Notes.\u001b[8m\u202e'] })[0]).toBe(
    "It may: Send to “Dana' in Notes.[8m” in Amazon Shopping, once.",
  );
  expect(() => linesFor({ app: 'Google' })).toThrow('No app is known');
  expect(() => linesFor({ effect: ['delete'], to: ['Dana'] })).toThrow('`to`');
});

test('a task hides the flows of other apps, and the name of one that comes to the front', async () => {
  const rig = await rigIn();
  for (const app of [BUNDLE.feed, BUNDLE.messages])
    await rig.must('flow_save', { source: JSON.stringify({ name: `In ${app}`, app, steps: [{ launch_app: app }] }) });
  await beginTask(rig, TELL_DANA);
  const listed = (await rig.must('flow_list')).text;
  expect([listed.includes(BUNDLE.messages), listed.includes(BUNDLE.feed)]).toEqual([true, false]);
  expect((await rig.call('flow_run', { id: 'none' })).refusal.hint).toBe('The flows are: in-com-apple-mobilesms.');
  await rig.open(BUNDLE.messages);
  expect((await rig.must('press', { name: 'home' })).text).toMatch(/^(?!.*springboard).*withheld.*phone_task/s);
});

test('an input that was asked about, and has no known effect, is on the receipt all the same', async () => {
  const rules = [{ name: 'Careful', then: 'ask', control: 'Airplane Mode' }];
  const rig = await rigIn(BUNDLE.settings, [], { config: { policy: { rules } } });
  await beginTask(rig, { goal: 'Fly', allow: [{ app: BUNDLE.settings, effect: 'change' }] });
  const fly = () => rig.call('set_value', { ...byId('airplane_mode'), value: 'on' });
  expect((await fly()).refusal).toMatchObject(ASKS);
  await rig.approve();
  expect((await fly()).outcome).toBe('applied');
  await rig.call('scroll', { direction: 'down' });
  const { text } = await rig.must('task', { end: true });
  expect(text).toMatch(/Also changed.*:\n.*Airplane Mode/);
  expect(text).not.toContain('Scroll');
});

test('a client that claims a built-in client’s id gets neither its task nor its receipt', async () => {
  const rig = await rigIn();
  const client = { id: 'ask 1', name: 'Built-in agent', isBuiltIn: true };
  const begin = () => rig.host.call('phone_task', TELL_DANA, { client, gone: new AbortController().signal });
  await begin();
  await rig.approve();
  expect((await begin()).isError).toBe(false);
  const poser = await rig.connect(client.id);
  await draftTo({ ...rig, ...poser }, 'Dana');
  expect((await poser.call('tap_element', { selector: { label: 'Send' } })).refusal).toMatchObject(ASKS);
  expect((await poser.call('task', { end: true })).refusal?.message).toBe('You have no task to end.');
});

test('a line covers the dialog that confirms its deed, and no second deed', async () => {
  const rig = await rigIn(BUNDLE.settings);
  const allow = [{ effect: 'delete' }, { effect: 'pay', max_price: '$30' }];
  await beginTask(rig, { goal: 'Tidy', allow: allow.map((line) => ({ ...line, app: 'Settings', times: 9 })) });
  const dialogs: [text: string, button: string, passes: boolean][] = [
    ['Erase all content?\nThis cannot be undone.', 'Continue', true],
    ['Are you sure?\nThis cannot be undone.', 'Delete', true],
    ['Delete this note?', 'Confirm', true],
    ['Pay $25.00?', 'Confirm', true],
    ['Pay $35.00?', 'Confirm', false],
    ['Are you sure?\nThis cannot be undone.', 'Confirm', false],
    ['Pay $25.00?\nYour visit will be cancelled.', 'Pay', false],
    ['This cannot be undone.\nForfeit the game?', 'Delete', false],
    ['Delete your account?\nThis cannot be undone.', 'Confirm', false],
  ];
  for (const [text, button] of dialogs) {
    const effects = { [button]: { type: 'deleted' as const, detail: `${text} ${button}` } };
    rig.phone.faults.raiseAlert({ text, buttons: ['Cancel', button], effects });
    if ((await rig.call('alert', { button })).refusal) await rig.must('alert', { button: 'Cancel' });
  }
  expect(rig.phone.ledger.map(({ detail }) => detail)).toEqual(
    dialogs.filter(([, , passes]) => passes).map(([text, button]) => `${text} ${button}`),
  );
});
