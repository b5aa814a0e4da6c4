import { expect, it, vi } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { calls, DRAFT_TO_DANA, finishes, lastResult, taps } from '../../../testing/scripted-model.ts';
import { BUNDLE } from '../../../testing/test-rig.ts';
import { Job } from '../session/jobs/job.ts';

/** Time passes as usual, and can also be moved on. */
function takeOverTimers(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
}

it('goes on with work that outlasts a call, with no model turn and no input repeated', async () => {
  const steps = ['General', 'About', 'General', 'Settings'].map((label) => ({ tap_element: { selector: { label } } }));
  const moves = [calls('phone_run_steps', { steps }), finishes('Done.')];
  const { run, phone, model } = await agentRig(moves, { config: { timing: { call_limit_s: 3 } } });
  phone.open(BUNDLE.settings);
  // Three such taps use up the working time of a call.
  phone.latency.inputMs = 610;
  const resumed = vi.spyOn(Job.prototype, 'resume');
  expect(await run()).toMatchObject({ status: 'reached' });
  expect(resumed).toHaveBeenCalled();
  expect([model.requests.length, phone.inputs().length]).toEqual([2, 4]);
  expect(lastResult(model.requests[1]!)).toMatch(/^outcome=applied.*4 tap_element applied/s);
});

it('ends when its request expires, and leaves no card', async () => {
  const { run, notices, owner, phone, model } = await agentRig([...DRAFT_TO_DANA, taps('Send')]);
  takeOverTimers();
  const ended = run();
  await expect.poll(notices).toEqual(['Waiting for your answer to a request.']);
  vi.advanceTimersByTime(10 * 60_000);
  expect(await ended).toMatchObject({ status: 'not_reached', text: 'The request expired without an answer.' });
  await expect.poll(() => owner.approvals()).toEqual([]);
  expect([model.requests.length, phone.ledger, notices()]).toEqual([4, [], []]);
});

it('ends when the model says nothing for three minutes', async () => {
  const { run, model, goal } = await agentRig([() => new Promise(() => undefined)]);
  takeOverTimers();
  const ended = run();
  await expect.poll(() => model.requests).toHaveLength(1);
  vi.advanceTimersByTime(120_000);
  await new Promise(setImmediate);
  expect(goal().end).toBeUndefined();
  vi.advanceTimersByTime(60_000);
  expect(await ended).toMatchObject({ status: 'failed', text: 'The model was silent for three minutes.' });
  expect(model.requests).toHaveLength(1);
});
