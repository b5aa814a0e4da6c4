import { expect, test } from 'vitest';
import { FORMS, formsApp, type Page } from '../../../../testing/forms-app.ts';
import { byId, rigIn } from '../../../../testing/test-rig.ts';
import { popover } from '../../practice/ui/alert.ts';
import { pickerRow } from '../../practice/ui/controls.ts';
import { textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';
import type { View } from '../../practice/ui/view.ts';

const OPTIONS = ['Small', 'Large', 'Delete account'];
const SIZE = byId('size');

function chooser(style: 'menu' | 'select' | 'wheel'): Page {
  return (ui) => {
    const { settings } = ui.phone;
    if (!settings.has('size')) settings.set('size', 'Small');
    const [rect, value] = [at(16, 120, 200, 40), String(settings.get('size'))];
    const close = () => void settings.set('open', false);
    const shared = { id: 'size', rect, onTap: () => void settings.set('open', true) };
    const control: View =
      style === 'menu'
        ? { ...shared, kind: 'Button', label: `Size, ${value}` }
        : { kind: 'WebView', rect: ui.window, children: [{ ...shared, kind: 'Other', label: 'Size', value }] };
    const items = OPTIONS.map((option, place) =>
      textButton(at(100, 300 + 44 * place, 250, 44), option, () => [settings.set('size', option), close()]),
    );
    const wheel = () => pickerRow(ui, { id: 'size', title: 'Sizes' }, OPTIONS).place(at(0, 600, 390, 172));
    const opened = style === 'wheel' ? wheel() : [popover(ui, at(100, 300, 250, 132), items, close)];
    // A page may have a control of its own with an option's name.
    return [
      control,
      { kind: 'StaticText', label: 'Size', rect: at(16, 90, 200, 20) },
      textButton(at(16, 200, 80, 40), 'Large', () => undefined),
      ...(settings.get('open') ? opened : []),
    ];
  };
}

test.each(['menu', 'select', 'wheel'] as const)('phone_set_value chooses from a %s', async (style) => {
  const rig = await rigIn(FORMS, [], { apps: [formsApp(chooser(style))] });
  expect((await rig.call('set_value', { ...SIZE, value: 'small' })).text).toContain('nothing was sent');
  await rig.must('set_value', { ...SIZE, value: 'Large' });
  expect(rig.phone.setting('size')).toBe('Large');
});

test('a list’s caption is no rival for it', async () => {
  const rig = await rigIn(FORMS, [], { apps: [formsApp(chooser('menu'))] });
  await rig.must('set_value', { selector: { label_contains: 'Size' }, value: 'Large' });
  expect(rig.phone.setting('size')).toBe('Large');
});

test('an option passes the gate, and one that is missing is not guessed', async () => {
  const rig = await rigIn(FORMS, [], { apps: [formsApp(chooser('select'))] });
  expect((await rig.call('set_value', { ...SIZE, value: 'Larger' })).outcome).toBe('no_effect');
  await rig.must('tap', { x: 30, y: 700 });
  expect((await rig.call('set_value', { ...SIZE, value: 'Delete account' })).refusal?.error).toBe(
    'action_requires_approval',
  );
  expect(rig.phone.setting('size')).toBe('Small');
});
