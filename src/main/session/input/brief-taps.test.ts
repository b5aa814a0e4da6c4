import { expect, test } from 'vitest';
import { BUNDLE, byId, byLabel, streamedRigIn } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { settingsApp } from '../../practice/apps/settings.ts';
import { at } from '../../practice/ui/geometry.ts';

const AIRPLANE = byId('airplane_mode');

test('a tap that is dropped is not repeated, and the next in that app are of the slower kind', async () => {
  const rig = await streamedRigIn(BUNDLE.settings);
  await rig.must('tap_element', AIRPLANE);
  rig.phone.faults.swallowNextInput();
  expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('no_effect');
  await rig.must('tap_element', AIRPLANE);
  rig.phone.open(BUNDLE.messages);
  await rig.must('tap_element', byLabel('Dana'));
  expect(rig.paths()).toEqual(['/actions', '/actions', '/wda/tap', '/actions']);
  expect(rig.phone.setting('airplane_mode')).toBe(false);
});

test('a tap that asks is never brief, nor one in landscape', async () => {
  const rig = await streamedRigIn(BUNDLE.messages, ['Dana'], { config: { policy: { approval_wait_s: 20 } } });
  await rig.must('type', { ...byId('composer'), text: 'Hi' });
  await Promise.all([rig.must('tap_element', byLabel('Send')), rig.approve()]);
  rig.phone.open(BUNDLE.settings);
  rig.phone.faults.rotate();
  await rig.must('tap_element', byId('settings_search'));
  expect(rig.paths()).toEqual(['/actions', '/wda/keys', '/wda/tap', '/wda/tap']);
});

// Pictures cannot tell the first from the whole screen, since it has the same shape.
test.each([at(0, 0, 390, 844), at(100, 100, 390, 600)])(
  'a tap in a smaller window is never brief: %j',
  async (window) => {
    const small: AppMaker = (phone) => ({ ...settingsApp(phone), window });
    const phone = { size: { width: 585, height: 1266 }, scale: 1 };
    const rig = await streamedRigIn(BUNDLE.settings, [], { apps: [small], phone });
    await rig.must('tap_element', AIRPLANE);
    expect([rig.paths(), rig.phone.setting('airplane_mode')]).toEqual([['/wda/tap'], true]);
  },
);
