import { expect, test } from 'vitest';
import { BUNDLE, byId, rigIn } from '../../../testing/test-rig.ts';

const AIRPLANE = byId('airplane_mode');

test('a WDA that leaks closed connections is left none, and a lost input is still not sent again', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { phone: { wdaVersion: '16.12.7' } });
  for (let rounds = 0; rounds < 5; rounds++) {
    await rig.must('tap_element', AIRPLANE);
    await rig.must('status');
  }
  expect(rig.phone.leakedSockets()).toBe(0);

  rig.phone.faults.dropNextReply();
  expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('unknown');
  expect(rig.arrived()).toHaveLength(6);
  await expect.poll(rig.phone.leakedSockets).toBeGreaterThan(0);
});

test.each([
  ['9.15.1', 0],
  ['16.14.0', 0],
  ['', 0],
  ['16.14.1', 10],
  ['17.3.2', 10],
])('WDA %j is given an accessibilityDeadline of %i', async (wdaVersion, accessibilityDeadline) => {
  const rig = await rigIn(BUNDLE.settings, ['General'], { phone: { wdaVersion } });
  expect(rig.phone.received.find(({ path }) => path === '/appium/settings')?.body).toMatchObject({
    settings: { accessibilityDeadline },
  });
});
