import { describe, expect, test } from 'vitest';
import { inPopover, pressable, rigOnCommentPage, rigShowing } from '../../../../testing/awkward-screens.ts';
import { BUNDLE, byId, byLabel, NO_GATE, rigIn, rowIn } from '../../../../testing/test-rig.ts';
import { Redactor } from '../../policy/redactor.ts';
import { TypedSecrets } from '../../policy/typed-secrets.ts';
import type { Alert } from '../../practice/model/app.ts';
import type { Ui } from '../../practice/model/phone.ts';
import { pickerRow, sliderRow } from '../../practice/ui/controls.ts';
import { fieldView, label, textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';
import { keyboardTop } from '../../practice/ui/keyboard.ts';
import { parsePageSource } from '../../screen/page-source.ts';
import { readScreen } from '../../screen/screen.ts';

describe('frames local to a sheet', () => {
  test('rows, taps, the gate, masks and the inspector use the true place', async () => {
    const rig = await rigShowing((ui) => [
      inPopover(ui, at(9, 200, 372, 635), (place) => [
        label(place(18, 20, 300, 22), '4242 4242 4242 4242'),
        pressable(ui, 'Cell', 'Delete', place(0, 100, 372, 50)),
        pressable(ui, 'Cell', 'Copy', place(0, 300, 372, 50)),
        ...sliderRow(ui, { id: 'volume', title: 'Volume' }).place(place(0, 400, 372, 52)),
      ]),
    ]);
    const raw = await (await fetch(`${rig.phone.wdaUrl}/source`)).text();
    expect(raw).toMatch(/label=\\"Copy\\"[^>]* x=\\"0\\" y=\\"300\\"/);
    const { text } = await rig.call('elements');
    expect(rowIn(text, 'Copy').rect).toEqual(at(9, 500, 372, 50));

    await rig.tap('Copy');
    expect(rig.phone.setting('pressed')).toBe('Copy');
    expect((await rig.call('tap', { x: 195, y: 325 })).refusal.error).toBe('action_requires_approval');
    await rig.deny();

    const scene = readScreen(parsePageSource(raw));
    expect(new Redactor(undefined, new TypedSecrets()).masks(scene).map(({ rect }) => rect)).toEqual([
      expect.objectContaining({ x: 27, y: 221 }),
    ]);
    expect((await rig.owner.inspect('default', 'fresh')).nodes.find((node) => node.label === 'Copy')?.rect.y).toBe(500);
  });

  test('an element in it is found by the frame that the phone knows, and the region beside it closes it', async () => {
    const rig = await rigShowing((ui) => [
      inPopover(ui, at(9, 300, 372, 535), (place) =>
        sliderRow(ui, { id: 'volume', title: 'Volume' }).place(place(0, 20, 372, 52)),
      ),
    ]);
    await rig.must('set_value', { ...byId('volume'), value: '20%' });
    await rig.call('tap_element', byId('PopoverDismissRegion'));
    expect(rig.phone.setting('pressed')).toBe('outside');
  });

  test('frames that fit both readings are not tapped on a guess', async () => {
    const rig = await rigShowing((ui) => {
      const rect = at(0, 200, 390, 644);
      const content = { kind: 'Other', rect, children: [pressable(ui, 'Button', 'Copy', at(20, 500, 100, 44))] };
      return [{ kind: 'Other', rect, remote: true, children: [content] }];
    });
    expect((await rig.tap('Copy')).refusal).toMatchObject({ error: 'element_ambiguous', sent: false });
  });
});

test("another control on the target's centre does not take the tap", async () => {
  const rig = await rigShowing((ui) => [
    {
      kind: 'ScrollView',
      rect: ui.window,
      children: [
        pressable(ui, 'Cell', 'Story', at(0, 136, 390, 100), pressable(ui, 'Button', 'Open', at(165, 170, 60, 32))),
        pressable(ui, 'Button', 'Card', at(0, 300, 390, 100)),
        pressable(ui, 'Button', 'Play', at(145, 320, 100, 60)),
        pressable(ui, 'Button', 'Behind', at(20, 500, 100, 40)),
        pressable(ui, 'Button', 'In front', at(0, 490, 390, 60)),
      ],
    },
  ]);
  for (const name of ['Story', 'Open', 'Card', 'Play', 'In front']) {
    await rig.tap(name);
    expect(rig.phone.setting('pressed')).toBe(name);
  }
  expect((await rig.tap('Behind')).refusal).toMatchObject({
    error: 'element_covered',
    message: expect.stringContaining('"In front"'),
  });
});

test("a row that has scrolled beneath the navigation bar does not cover the bar's button", async () => {
  const rig = await rigIn(BUNDLE.messages, ['Dana'], NO_GATE);
  for (const text of ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine']) {
    await rig.must('type', { ...byId('composer'), text, submit: true });
    const { text: rows } = await rig.must('tap_element', { selector: { kind: 'Button', label: 'Messages' } });
    expect(rows).toContain('title="Messages"');
    await rig.tap('Dana');
  }
});

test("dismiss closes a sheet by its Cancel or from outside, and never presses one of the sheet's actions", async () => {
  let sheet: Omit<Alert, 'title'> = { buttons: [] };
  const rig = await rigShowing(({ phone }) => [
    textButton(at(20, 100, 100, 44), 'More', () => phone.showAlert({ title: 'Invitation', sheet: true, ...sheet })),
  ]);
  const pressed: string[] = [];
  const button = (name: string, role?: 'cancel') => ({ label: name, role, action: () => pressed.push(name) });
  for (sheet of [
    { buttons: [button('Archive')] },
    { buttons: [button('Archive'), button('Cancel', 'cancel')], popover: true },
    { buttons: [button('Accept'), button('Decline')] },
    { buttons: [button('Decline'), button('Close', 'cancel')] },
  ]) {
    await rig.must('tap_element', byLabel('More'));
    expect((await rig.call('tap', { x: 70, y: 122 })).refusal.error).toBe('alert_present');
    expect((await rig.must('alert', { action: 'dismiss' })).text).not.toContain('Invitation');
  }
  expect(pressed).toEqual(['Close']);
});

test("a web page's centred text box is no alert, though a real one over it is", async () => {
  const rig = await rigOnCommentPage();
  expect(await (await fetch(`${rig.phone.wdaUrl}/alert/text`)).json()).toMatchObject({ value: 'Comment' });
  expect((await rig.call('elements')).text).not.toContain('alert');
  await rig.must('type', { ...byId('comment'), text: 'Lovely' });
  await rig.tap('Preview');
  expect(rig.phone.setting('pressed')).toBe('Preview');
  rig.phone.faults.raiseAlert({ text: 'Low battery', buttons: ['Close'] });
  expect((await rig.tap('Preview')).refusal.error).toBe('alert_present');
});

describe('wheels', () => {
  const HOURS = ['08', '09', '10', '11', '12'];
  const wheel = (ui: Ui, id: string, y: number, options: string[], more: object) => {
    if (!ui.phone.settings.has(id)) ui.phone.settings.set(id, options[1]!);
    return pickerRow(ui, { id, title: id, ...more }, options).place(at(0, y, 390, 172));
  };

  test('one that shows a unit takes the number with it or without', async () => {
    const rig = await rigShowing((ui) => wheel(ui, 'hour', 100, HOURS, { unit: '点' }));
    const set = (value: string) => rig.call('set_value', { selector: { kind: 'PickerWheel' }, value });
    for (const [value, taken] of Object.entries({ '10': '10', '11点': '11', '8': '08' })) {
      expect((await set(value)).outcome).toBe('applied');
      expect(rig.phone.setting('hour')).toBe(taken);
    }
    expect((await set('11')).text).toContain('nothing was sent');
    expect((await set('10分')).outcome).toBe('no_effect');
    expect(rig.phone.setting('hour')).toBe('11');
  });

  test('an adjustable is stepped to a number or a word, and a batch says what it reached', async () => {
    const rig = await rigShowing((ui) => [
      ...wheel(ui, 'hour', 100, HOURS, { drawn: true }),
      ...wheel(ui, 'size', 400, ['Small', 'Medium', 'Large'], { drawn: true }),
    ]);
    expect(rowIn((await rig.call('elements')).text, 'id=size').line).toMatch(/value="Medium".* adjustable$/);
    const steps = [{ set_value: { ...byId('hour'), value: '11' } }, { set_value: { ...byId('size'), value: 'small' } }];
    expect((await rig.must('run_steps', { steps })).text).toMatch(/reads "11"[\s\S]*reads "Small"/);
    expect([rig.phone.setting('hour'), rig.phone.setting('size')]).toEqual(['11', 'Small']);
    const { outcome, text } = await rig.call('set_value', { ...byId('hour'), value: '40' });
    expect([outcome, text]).toEqual(['no_effect', expect.stringContaining('reads "12"')]);
  });
});

test("hide_keyboard presses a Done above the keyboard, and not the navigation bar's", async () => {
  const rig = await rigShowing((ui) => [
    {
      kind: 'NavigationBar',
      rect: at(0, 47, 390, 44),
      children: [pressable(ui, 'Button', 'Done', at(320, 47, 60, 44))],
    },
    fieldView(ui, { id: 'amount', kind: 'TextField', keypad: true }, at(16, 120, 300, 40)),
    ...(ui.phone.entry.focused
      ? [textButton(at(320, keyboardTop(ui) - 44, 60, 44), 'Done', () => ui.phone.entry.blur())]
      : []),
  ]);
  await rig.must('tap_element', byId('amount'));
  expect((await rig.must('press', { name: 'hide_keyboard' })).text).toContain('keyboard down');
  expect(rig.phone.setting('pressed')).toBeUndefined();
});

test('a ref outlives an alert that came and went', async () => {
  const rig = await rigShowing((ui) => [pressable(ui, 'Button', 'Next', at(20, 100, 100, 44))]);
  rig.phone.faults.raiseAlert({ text: 'Low battery', buttons: ['Close'], system: true });
  const { index } = rowIn((await rig.call('elements')).text, 'Next');
  await rig.must('alert', { button: 'Close' });
  expect((await rig.call('tap_element', { ref: `e${index}` })).refusal).toBeUndefined();
  expect(rig.phone.setting('pressed')).toBe('Next');
});
