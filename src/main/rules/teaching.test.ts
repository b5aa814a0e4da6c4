import { expect, test } from 'vitest';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';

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
