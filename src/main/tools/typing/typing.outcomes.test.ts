import { describe, expect, test } from 'vitest';
import { FORMS, formsApp, type Page, pageOf } from '../../../../testing/forms-app.ts';
import { byId, rigIn } from '../../../../testing/test-rig.ts';
import type { Field } from '../../practice/model/text-entry.ts';
import { fieldView, textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';

const on = (page: Page, policy = {}) => rigIn(FORMS, [], { apps: [formsApp(page)], config: { policy } });
const NOTE: Field = { id: 'note', kind: 'TextView' };

describe('a code whose boxes are one element', () => {
  test.each(['no field', 'a hidden field'])(
    'is typed, with the keyboard up already and %s in the tree',
    async (how) => {
      const code: Field = { id: 'code', kind: 'TextField', keypad: true };
      const rig = await on((ui) => {
        ui.phone.entry.focused ??= code;
        const label = `Code: ${ui.phone.entry.value('code')}`;
        const boxes = { kind: 'Other', id: 'boxes', label, rect: at(40, 200, 310, 56), onTap: () => undefined };
        return how === 'no field' ? [boxes] : [fieldView(ui, code, at(0, 0, 1, 1)), boxes];
      });
      await rig.must('type', { ...byId('boxes'), text: '4711' });
      expect(rig.phone.fieldValue('code')).toBe('4711');
    },
  );

  test('is told from a target that has nothing to do with the focused field', async () => {
    const rig = await on((ui) => [
      ...pageOf(NOTE)(ui),
      { kind: 'Other', id: 'ad', label: 'Ad', rect: at(40, 300, 310, 56) },
    ]);
    await rig.must('tap_element', byId('note'));
    expect((await rig.call('type', { ...byId('ad'), text: '4711' })).outcome).toBe('no_effect');
    expect(rig.typed()).toEqual([]);
  });
});

test('text that went in is applied though Return changed nothing, and a batch stops there', async () => {
  const rig = await on(pageOf({ id: 'city', kind: 'TextField', onReturn: () => undefined }), { enabled: false });
  const steps = [{ type: { ...byId('city'), text: 'Oslo', submit: true } }, { press: { name: 'home' } }];
  const { outcome, text } = await rig.call('type', steps[0]?.type);
  expect(outcome).toBe('applied');
  expect(text).toContain('do not type it again');
  await rig.call('run_steps', { steps });
  expect(rig.phone.frontApp()).toBe(FORMS);
});

test('typing that stops part-way says how much went in', async () => {
  const rig = await on(pageOf(NOTE));
  const text = 'abcdefghij'.repeat(5);
  rig.phone.faults.loseCharacter(33);
  expect((await rig.call('type', { ...byId('note'), text })).text).toContain('The first 33 of 50 characters went in');
  rig.phone.faults.stealFocus(25);
  const { refusal } = await rig.call('type', { text, clear: true });
  expect(refusal.message).toContain('The first 25 of 50 characters went in');
});

describe('an agent that types, misses the button and types again', () => {
  const page: Page = (ui) => [
    ...pageOf(NOTE, { id: 'title', kind: 'TextField' })(ui),
    { kind: 'StaticText', label: `${ui.phone.entry.value('note').length} of 280`, rect: at(16, 300, 100, 20) },
    textButton(at(16, 340, 100, 40), 'Next', () => undefined),
  ];
  async function isHaltedBy(fieldOf: (round: number) => string) {
    const rig = await on(page, { max_consecutive_failures: 5, loop_detection_window: 6, confirm_changes: false });
    for (let round = 0; round < 6; round++) {
      await rig.call('type', { ...byId(fieldOf(round)), text: 'hi' });
      await rig.call('tap', { x: 200 + round, y: 360 });
    }
    return rig.owner.phones()[0]?.halt !== undefined;
  }

  test('is halted while the text grows', async () => expect(await isHaltedBy(() => 'note')).toBe(true));
  test('is not while it moves from field to field', async () =>
    expect(await isHaltedBy((round) => (round % 2 ? 'title' : 'note'))).toBe(false));
});

test('a field is cleared and typed where the tree does not mark placeholders, and a clear that failed still shows', async () => {
  const rig = await on(pageOf({ id: 'city', kind: 'TextField', placeholder: 'City' }));
  rig.phone.faults.oldSource();
  for (const text of ['Oslo', 'City of York']) await rig.must('type', { ...byId('city'), text, clear: true });
  expect(rig.phone.fieldValue('city')).toBe('City of York');
  rig.phone.faults.swallowNextInput();
  expect((await rig.call('type', { text: 'Rome', clear: true })).outcome).toBe('no_effect');
});
