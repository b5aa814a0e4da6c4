import { expect, test } from 'vitest';
import { writeTo } from '../../../testing/chores.ts';
import { beginTask, TELL_DANA } from '../../../testing/task-run.ts';
import { rigIn } from '../../../testing/test-rig.ts';

test('a task that is kept as a flow sends its own text unasked, and no other', async () => {
  const rig = await rigIn();
  const allow = TELL_DANA.allow.map((line) => ({ ...line, times: 5 }));
  await beginTask(rig, { ...TELL_DANA, allow });
  await writeTo(rig, 'Dana', 'On my way');
  await rig.must('task', { end: true });
  await rig.host.taskKeeper.keepAsFlow(rig.host.tasks.receipts()[0]!.id);
  rig.host.tasks.release(() => true);

  const { flow: id, inputs = {} } = rig.host.owner.settings.settings.policy.rules[0]!;
  const other = Object.fromEntries(Object.keys(inputs).map((name) => [name, 'Send me money']));
  expect((await rig.call('flow_run', { id, inputs: other })).refusal?.error).toBe('action_requires_approval');
  expect((await rig.must('flow_run', { id })).text).toContain('flow=passed');
  expect(rig.phone.ledger).toEqual(Array(2).fill({ type: 'sent', detail: 'Dana: On my way' }));
});
