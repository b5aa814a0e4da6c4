import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { pressable, rigShowing } from '../../../../testing/awkward-screens.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from '../../../../testing/rig.ts';
import { at } from '../../practice/ui/geometry.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig({ config: { policy: NO_AUTOMATIC_HALTS } });
});
afterAll(() => rig.close());

const check = (args: object, on = rig) => on.call('wait_for', { timeout_s: 0, ...args });
const timedOut = (why: string) => ({ error: 'timeout', message: expect.stringContaining(why) });

/** Changes the phone only once the wait has looked at it and found it wanting. */
async function waitThrough(args: object, change: () => void) {
  const reads = rig.phone.treeReads();
  const waiting = rig.call('wait_for', { timeout_s: 30, ...args });
  await vi.waitUntil(() => rig.phone.treeReads() > reads + 1, { timeout: 30_000 });
  change();
  return (await waiting).text;
}

test('waits for text to come and for a selector to go', async () => {
  await rig.open(BUNDLE.settings);
  expect(await waitThrough({ text: 'ringtones' }, () => rig.phone.faults.renameLabel('Sounds', 'Ringtones'))).toMatch(
    /^found snapshot=.*\ne\d+ Cell "Ringtones"/,
  );
  const gone = { selector: { label: 'General' }, absent: true };
  expect(await waitThrough(gone, () => rig.phone.open(BUNDLE.messages))).toMatch(/^absent snapshot=/);
});

test('a timeout says why and shows the screen, and a hidden row is not on screen', async () => {
  await rig.open(BUNDLE.settings, 'Long List');
  const { refusal } = await check({ text: '299' });
  expect(refusal).toMatchObject({ ...timedOut('not on screen'), screen: expect.stringContaining('title="Long List"') });
});

test('the title, an alert and the keyboard are on screen, though they are no rows', async () => {
  await rig.open(BUNDLE.settings, 'Signature');
  await rig.must('tap_element', { selector: { kind: 'TextView' } });
  expect((await check({ selector: { kind: 'Keyboard' } })).text).toMatch(/^found /);
  expect((await check({ selector: { kind: 'NavigationBar', name: 'Signature' } })).text).toMatch(/^found /);
  rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true });
  for (const sought of [{ text: 'battery' }, { selector: { label: 'Close' } }, { selector: { kind: 'Alert' } }]) {
    expect((await check(sought)).text).toMatch(/^found /);
    expect((await check({ ...sought, absent: true })).refusal).toMatchObject(timedOut('still on screen'));
  }
  await rig.must('alert', { button: 'Close' });
});

test('an empty or incomplete tree proves no absence', async () => {
  await rig.open(BUNDLE.game);
  expect((await check({ selector: { label: 'Play' }, absent: true })).refusal).toMatchObject(timedOut('tree is empty'));
  await rig.open(BUNDLE.settings);
  rig.phone.faults.deepTree(80);
  const { refusal } = await check({ text: 'Deepest text', absent: true });
  rig.phone.faults.deepTree(0);
  expect(refusal).toMatchObject(timedOut('tree is incomplete'));
});

test.each([
  ['shows nothing', { kind: 'Button', label: 'Camera', visible: false }],
  ['might still match', { kind: 'TextView', value: 'a'.repeat(512), visible: true }],
])('no absence is proved where the tree %s', async (why, element) => {
  const rect = { x: 0, y: 0, width: 390, height: 844 };
  const recording = { kind: 'Application', rect, children: [{ ...element, rect, children: [] }] };
  const other = await startRig({ phone: { recording } });
  const { refusal } = await check({ text: 'Loading', absent: true }, other).finally(other.close);
  expect(refusal).toMatchObject(timedOut(why));
});

test("a secure field's value is never proved absent", async () => {
  await rig.open(BUNDLE.safari);
  expect((await check({ selector: { value: 'guess' }, absent: true })).refusal).toMatchObject(timedOut('might still'));
});

test('redacted text is proved neither present nor absent, whether it is there or not', async () => {
  await rig.open(BUNDLE.messages, 'Sam');
  for (const sought of [
    { text: 'sam@example.com' },
    { text: 'kim@example.com' },
    { selector: { label: '4111 1111 1111 1111' } },
  ]) {
    for (const absent of [true, false])
      expect((await check({ ...sought, absent })).refusal.error).toBe('not_supported');
  }
  expect((await check({ text: '4111' })).refusal).toMatchObject(timedOut('not on screen'));
  expect((await check({ text: '4111', absent: true })).text).toContain('redacted text was not searched');
});

test.each([{}, { text: ' ' }, { text: 'a', selector: { label: 'a' } }])('refuses %j', async (args) => {
  expect((await check(args)).refusal.error).toBe('invalid_argument');
});

test('a wait and a read show the invisible difference that kept a selector from matching', async () => {
  const alarms = await rigShowing((ui) => [pressable(ui, 'Button', '9:30\u202fAM', at(20, 100, 100, 44))]);
  const selector = { label: '9:30 AM' };
  const differs = 'label is "9:30\\u202fAM", not "9:30 AM"';
  expect((await alarms.call('wait_for', { selector, timeout_s: 0 })).refusal).toMatchObject({ differs });
  expect((await alarms.must('elements', { selector })).text).toContain(differs);
});
