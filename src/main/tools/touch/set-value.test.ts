import { describe, expect, test } from 'vitest';
import { FORMS, formsApp, type Page } from '../../../../testing/forms-app.ts';
import { BUNDLE, byId, byLabel, rigIn, streamedRigIn } from '../../../../testing/test-rig.ts';
import { pickerRow } from '../../practice/ui/controls.ts';
import { at } from '../../practice/ui/geometry.ts';

const display = () => streamedRigIn(BUNDLE.settings, ['Display & Brightness']);
const WHEEL = { selector: { kind: 'PickerWheel' } };

describe('phone_set_value', () => {
  test('aims at the toggle of a switch that spans its row, and sends nothing when it is right', async () => {
    const rig = await display();
    for (const value of ['off', true, 0, 'ON', 'false', '1'])
      await rig.must('set_value', { ...byId('true_tone'), value });
    expect((await rig.call('set_value', { ...byId('true_tone'), value: 'on' })).text).toContain('nothing was sent');
    expect(rig.paths()).toEqual(Array(6).fill('/actions'));
    expect(JSON.stringify(rig.arrived()[0]?.body)).toMatch(/"x":3\d\d\b/);
    expect(rig.phone.setting('true_tone')).toBe(true);
  });

  test('clicks the element of a switch that ignores coordinates', async () => {
    const rig = await display();
    rig.phone.faults.switchIgnoresCoordinateTaps();
    expect((await rig.must('set_value', { ...byId('bold_text'), value: 'on' })).text).toContain('value="1"');
    expect(rig.paths()).toEqual(['/actions', '/element/click']);
  });

  test('tries no other way after a lost reply', async () => {
    const rig = await display();
    rig.phone.faults.dropNextReply();
    expect((await rig.call('set_value', { ...byId('bold_text'), value: 'on' })).outcome).toBe('unknown');
    expect(rig.paths()).toEqual(['/actions']);
  });

  test('sets a slider by a share or a percentage', async () => {
    const rig = await display();
    for (const value of ['30%', 0.8, '10']) await rig.must('set_value', { ...byId('brightness'), value });
    expect(rig.arrived().map(({ body }) => body.value)).toEqual(['0.3', '0.8', '0.1']);
    expect((await rig.call('set_value', { ...byId('brightness'), value: '150%' })).refusal.error).toBe(
      'invalid_argument',
    );
  });

  test('steps a stepper both ways, and stops at its end', async () => {
    const rig = await display();
    await rig.must('set_value', { ...byId('text_size'), value: 2 });
    expect(rig.paths()).toHaveLength(2);
    const { outcome, text } = await rig.call('set_value', { ...byId('text_size'), value: 50 });
    expect([outcome, rig.phone.setting('text_size')]).toEqual(['no_effect', 7]);
    expect(text).toContain('reads "7"');
    expect(rig.paths().length).toBeLessThanOrEqual(8);
  });

  test('sets a wheel by value, and leaves it as it was for a value that it lacks', async () => {
    const rig = await display();
    await rig.must('set_value', { ...WHEEL, value: 'Never' });
    expect(rig.paths()).toEqual(['/element/value']);
    const { outcome, text } = await rig.call('set_value', { ...WHEEL, value: 'Sometimes' });
    expect(outcome).toBe('no_effect');
    expect(text).toContain('reads "Never"');
  });

  test('steps a wheel of days that ignores a value, across the end of a month', async () => {
    const days = ['Mon Mar 29', 'Tue Mar 30', 'Wed Mar 31', 'Thu Apr 1', 'Fri Apr 2'];
    const page: Page = (ui) => {
      if (!ui.phone.settings.has('day')) ui.phone.settings.set('day', 'Tue Mar 30');
      return pickerRow(ui, { id: 'day', title: 'Day', ignoresValue: true }, days).place(at(0, 200, 390, 172));
    };
    const rig = await rigIn(FORMS, [], { apps: [formsApp(page)] });
    await rig.must('set_value', { ...WHEEL, value: 'Apr 2' });
    expect(rig.phone.setting('day')).toBe('Fri Apr 2');
    await rig.must('set_value', { ...WHEEL, value: 'Mon Mar 29' });
    expect(rig.phone.setting('day')).toBe('Mon Mar 29');
  });

  test('refuses what holds no value', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    const { refusal } = await rig.call('set_value', { ...byLabel('General'), value: 'on' });
    expect(refusal).toMatchObject({ error: 'not_supported', sent: false });
  });
});
