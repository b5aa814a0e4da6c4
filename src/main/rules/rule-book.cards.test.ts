import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test, vi } from 'vitest';
import { buy } from '../../../testing/chores.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { FlowStore } from '../flows/store.ts';

test('in approval mode, cards teach an app’s harmless controls one by one, and scrolling and going back at once', async () => {
  const rig = await rigIn(BUNDLE.settings, [], {
    config: { policy: { apps: { [BUNDLE.settings]: { confirm_all: true } } } },
  });
  const rules = rig.host.ruleBook;
  const title = rig.owner.phones()[0]?.title;
  async function teach(tool: string, args: object) {
    expect((await rig.call(tool, args)).refusal.error).toBe('action_requires_approval');
    const request = { request: (await rig.pending()).id };
    const sentence = await rules.preview(request);
    await rules.save(request);
    await rig.must(tool, args);
    return sentence;
  }
  expect(await teach('tap_element', { selector: { label: 'General' } })).toBe(
    `Any agent may use “General”, where that has no known effect, in Settings on the screen “Settings” on the phone “${title}”.`,
  );
  expect(await teach('press', { name: 'back' })).toBe(
    `Any agent may scroll and go back in Settings on the phone “${title}”.`,
  );

  const steps = [{ tap_element: { selector: { label: 'General' } } }, { press: { name: 'back' } }];
  await rig.must('run_steps', { steps });
  expect((await rig.call('scroll', { direction: 'down' })).outcome).toBeDefined();
  const sent = rig.arrived().length;
  expect((await rig.tap('Wi-Fi')).refusal.error).toBe('action_requires_approval');
  expect(rig.arrived()).toHaveLength(sent);
});

test('a rule made on the practice phone does not hold on a phone that later has its name', async () => {
  const apps = { [BUNDLE.settings]: { confirm_all: true } };
  const down = { direction: 'down' };
  const practice = await rigIn(undefined, [], { practice: true, config: { policy: { apps } } });
  await practice.must('launch_app', { app: BUNDLE.settings });
  expect((await practice.call('scroll', down)).refusal.error).toBe('action_requires_approval');
  const request = { request: (await practice.pending()).id };
  expect(await practice.host.ruleBook.preview(request)).toMatch(/ in Settings on the practice phone\.$/);
  await practice.host.ruleBook.save(request);
  // The yes covers the first, and the rule the second.
  for (const args of [down, { direction: 'up' }]) expect((await practice.call('scroll', args)).refusal).toBeUndefined();

  const { policy } = parse(readFileSync(join(practice.host.home, 'config.toml'), 'utf8'));
  const other = await rigIn(BUNDLE.settings, [], { config: { policy: policy as object } });
  expect([practice, other].map(({ owner }) => owner.phones()[0]?.name)).toEqual(['default', 'default']);
  expect((await other.call('scroll', down)).refusal.error).toBe('action_requires_approval');
  expect(other.arrived()).toEqual([]);
});

test('a rule made from a payment’s card counts that payment, and is not tied to its price’s label', async () => {
  const rig = await rigIn(undefined, []);
  const { ruleBook } = rig.host;
  await buy(rig, 'Camp Mug');
  await ruleBook.save({ request: (await rig.pending()).id });
  await rig.must('tap_element', { selector: { label_contains: 'Pay', kind: 'Button' } });
  expect((await buy(rig, 'Camp Mug')).refusal.message).toContain('it would pass $25 today');

  const { name, fields } = (await ruleBook.view()).rules[0]!;
  await expect(ruleBook.save({ name, isEdit: false, fields })).rejects.toThrow('another rule has that name');
  await ruleBook.save({ name, isEdit: true, fields: { ...fields, max_per_day: '$45' } });
  expect((await buy(rig, 'Camp Mug')).refusal.message).toContain('it would pass $45 today');
  expect((await buy(rig, 'Sketch Pencil')).outcome).toBe('applied');
  expect((await ruleBook.view()).rules).toMatchObject([{ uses: 2, sentence: expect.stringContaining('on the phone') }]);
});

test('listing the rules looks through the flows once, however many there are', async () => {
  const rig = await rigIn(undefined, []);
  mkdirSync(join(rig.home, 'flows'), { recursive: true });
  for (let count = 0; count < 20; count++)
    writeFileSync(
      join(rig.home, 'flows', `${count}.yaml`),
      'version: 1\nname: Home\nsteps:\n  - press: { name: home }\n',
    );
  const listings = vi.spyOn(FlowStore.prototype, 'list');
  expect([(await rig.host.ruleBook.view()).flows.length, listings.mock.calls.length]).toEqual([20, 1]);
  listings.mockRestore();
});
