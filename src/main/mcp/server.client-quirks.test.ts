import { afterEach, expect, test } from 'vitest';
import { BUNDLE, type Rig, startRig } from '../../../testing/rig.ts';
import { settingsSchema } from '../config/settings.ts';

let rig: Rig;
afterEach(() => rig.close());

test('no call outlasts its limit, which cannot be set above 45 s', async () => {
  expect(settingsSchema.parse({}).timing.call_limit_s).toBe(45);
  expect(() => settingsSchema.parse({ timing: { call_limit_s: 46 } })).toThrow();
  rig = await startRig({ window: false, config: { timing: { call_limit_s: 2 }, policy: { approval_wait_s: 40 } } });
  rig.phone.open(BUNDLE.feed);
  expect((await rig.call('wait_for', { text: 'never', timeout_s: 600 })).run).toBeDefined();
  const unanswering = await rig.connect('Test agent', () => new Promise(() => undefined));
  expect((await unanswering.call('open_url', { url: 'tel:5550100' })).refusal.error).toBe('action_requires_approval');
  rig.phone.faults.hang();
  expect((await rig.call('elements')).refusal).toMatchObject({
    error: 'timeout',
    message: expect.stringContaining('within 2 s'),
  });
});

test('a result stays small, with the alert and the notice before the rows', async () => {
  rig = await startRig();
  rig.phone.open(BUNDLE.settings);
  rig.phone.faults.hugeTree(900);
  rig.phone.faults.raiseAlert({ text: 'Low battery', buttons: ['Close'], system: true });
  const { text } = await rig.must('elements', { include_hidden: true });
  expect(text).toMatch(/^snapshot=.*\nalert "Low battery".*\nnotice: \d+ of \d+ rows left out/);
  expect(text.length).toBeLessThan(40_000);
  expect((await rig.must('screenshot')).image?.length).toBeLessThan(500_000);
});

test('reads that a client runs in parallel share one tree read', async () => {
  rig = await startRig({ phone: { latency: { readMs: 200 } } });
  await Promise.all([
    rig.must('elements'),
    rig.must('elements', { query: 'Shop' }),
    rig.must('read_value', { selector: { label: 'Feed' } }),
  ]);
  expect(rig.phone.treeReads()).toBe(1);
});
