import { expect, test } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { calls, DRAFT_TO_DANA, finishes, lastResult, launches, taps } from '../../../testing/scripted-model.ts';
import { TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE } from '../../../testing/test-rig.ts';

const PROPOSES = calls('phone_task', TELL_DANA);

test('a goal takes one yes, ends its task with it, and can be kept as a flow that runs alone', async () => {
  const rig = await agentRig([PROPOSES, ...DRAFT_TO_DANA, taps('Send'), finishes('Sent')]);
  const [end] = await Promise.all([rig.run(), rig.approve()]);
  expect([end.status, rig.notices().at(-1)]).toEqual(['reached', expect.stringContaining('Send to “Dana”')]);
  const [receipt] = rig.host.tasks.receipts();
  expect(receipt).toMatchObject({ end: { ending: 'finished' }, isHolding: false, done: [[{ text: 'On my way' }]] });

  await rig.host.taskKeeper.keepAsFlow(receipt!.id);
  const [{ flow } = {}] = rig.owner.settings.settings.policy.rules;
  await rig.must('flow_run', { id: flow });
  expect(rig.phone.ledger).toEqual(Array(2).fill({ type: 'sent', detail: 'Dana: On my way' }));
  expect((await rig.call('type', { selector: { identifier: 'composer' }, text: 'Hi\n' })).refusal.status).toBe(
    'unanswered',
  );
});

test('a task that is proposed after a screen was read reaches nobody', async () => {
  const rig = await agentRig([launches(BUNDLE.feed), PROPOSES, finishes('No', false)]);
  await rig.run();
  expect(lastResult(rig.model.requests.at(-1)!)).toContain('before any screen is read');
  expect(rig.entries().map(({ tool }) => tool)).not.toContain('phone_task');
});

test('phone_more is no way to a late task, another phone or an approval', async () => {
  const more = (tool: string, args: object) => calls('phone_more', { tool, arguments: args });
  const moves = [more('launch_app', { app: BUNDLE.feed, instance: 'other', approve: 'x' }), more('task', TELL_DANA)];
  const rig = await agentRig([...moves, finishes('No', false)]);
  await rig.run();
  expect(rig.phone.frontApp()).toBe(BUNDLE.feed);
  expect(lastResult(rig.model.requests.at(-1)!)).toContain('before any screen is read');
});

test('with require_task, a model that skips the proposal is told to make one, and still can', async () => {
  const moves = [launches(BUNDLE.messages), PROPOSES, launches(BUNDLE.messages), finishes('Looked')];
  const rig = await agentRig(moves, { config: { policy: { require_task: true } } });
  await Promise.all([rig.run(), rig.approve()]);
  expect(lastResult(rig.model.requests[1]!)).toContain('task_required');
  expect(rig.phone.frontApp()).toBe(BUNDLE.messages);
});
