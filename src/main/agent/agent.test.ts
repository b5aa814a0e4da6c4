import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { NO_AUTOMATIC_HALTS } from '../../../testing/rig.ts';
import {
  API_KEY,
  calls,
  DRAFT_TO_DANA,
  finishes,
  lastResult,
  launches,
  type Move,
  TASK,
  TASK_EFFECT,
  taps,
  threeAppTask,
} from '../../../testing/scripted-model.ts';
import { BUNDLE } from '../../../testing/test-rig.ts';
import { PROVIDERS } from '../../preload/contract/agent.ts';
import { KEY_VARIABLES } from '../secrets/model-key-variables.ts';
import { sleep } from '../waiting.ts';

const PATIENTLY = { timeout: 60_000 };

describe.each(PROVIDERS)('in the wire format of %s', (provider) => {
  it('completes a task across three apps with one approval, and spends no turn on waiting', async () => {
    const { run, pending, approve, phone, model, goal, entries } = await agentRig(threeAppTask(), { provider });
    const ended = run(TASK);
    await Promise.race([pending(), ended.then((end) => Promise.reject(new Error(JSON.stringify(end))))]);
    await sleep(300, new AbortController().signal);
    expect(phone.ledger).toEqual([]);
    await approve();
    expect(await ended).toMatchObject({
      status: 'reached',
      text: 'I told Dana.',
      log: ['6 actions went to the phone.', expect.stringMatching(/“Send”.*Dana.*Mina posted.*Approved by the owner/)],
    });
    expect(phone.ledger).toEqual([TASK_EFFECT]);
    expect(model.requests).toHaveLength(7);
    const path = { anthropic: '/messages', openai: '/responses', google: ':streamGenerateContent' }[provider as string];
    expect(model.paths()[0]).toContain(path ?? '/chat/completions');
    expect(lastResult(model.requests[4]!)).not.toMatch(/"Dana" \d+,\d+,\d+,\d+/);
    expect(goal().tokens).toBeGreaterThan(0);
    expect(goal().lines.slice(0, 3)).toMatchObject([
      { kind: 'owner', text: TASK },
      { kind: 'said', text: 'I will look at Feed first.' },
      { kind: 'step', status: 'applied' },
    ]);
    expect(new Set(entries().map(({ actor }) => actor))).toEqual(new Set(['Built-in agent']));
  });

  it('retries a 429 and a cut stream, gets past bad calls, and sends the input once', async () => {
    const { run, model, phone, notices } = await agentRig([], { provider });
    const launch = calls('phone_launch_app', { app: BUNDLE.feed }, 'I will open Feed, which may take a moment or two.');
    model.play([launch], { truncateAfterChunks: 3, chunkSize: 4, latency: 5 });
    model.play([{ error: { message: `Slow down, ${API_KEY}` }, status: 429, retryAfter: 0 }]);
    model.play([calls('phone_approve'), calls('finish', { reached: 'yes' }), launch, finishes('Done.')]);
    expect(await run()).toMatchObject({ status: 'reached' });
    expect(notices()).toEqual([
      'The model’s answer broke off. Trying again in 1 s.',
      expect.stringMatching(/limiting requests \(429\).*Slow down, \[secret\] Trying again/),
      'The model made a malformed tool call. Nothing was sent.',
    ]);
    expect(lastResult(model.requests[3]!)).toContain('There is no tool of that name');
    expect(phone.inputs()).toHaveLength(1);
  });

  it('says that a key is wrong, and does not try again', async () => {
    const env = { [KEY_VARIABLES[provider][0]!]: 'sk-a-wrong-key-0123456789' };
    const { run, notices } = await agentRig([], { provider, env });
    expect(await run()).toMatchObject({ status: 'failed', text: expect.stringMatching(/:\d+ refused the API key\.$/) });
    expect(notices()).toEqual([]);
  });
});

describe('a goal', () => {
  it('ends on a spent budget, which a follow-up renews', async () => {
    const looks = Array<Move>(5).fill(calls('phone_apps'));
    const { run, agent, goal, model } = await agentRig(looks, { config: { agent: { max_steps: 2 } } });
    expect(await run()).toMatchObject({ status: 'not_reached', text: expect.stringContaining('2 steps is spent') });
    await agent.model.save({ ...model.settings(), max_steps: 50, max_tokens: 1 });
    await agent.followUp('Go on');
    expect(goal().end?.text).toBe('The budget of 1 token is spent (agent.max_tokens).');
    expect(model.requests).toHaveLength(3);
  });

  it('waits for the answer to its question, and takes plain words for no claim', async () => {
    const moves = [calls('ask_owner', { question: 'Which Sam?' }), { content: 'All done!' }, { content: 'Yes.' }];
    const { run, agent, goal, model } = await agentRig(moves);
    expect(await run()).toMatchObject({ status: 'question', text: 'Which Sam?' });
    await agent.followUp('My brother');
    expect(model.requests[1]!.messages.at(-1)).toEqual({ role: 'user', content: 'My brother' });
    expect(goal().end).toMatchObject({ status: 'not_reached', text: 'All done!' });
  });

  it('sends nothing for broken JSON, and ends when the model keeps it up', async () => {
    const { run, phone } = await agentRig(Array<Move>(4).fill(calls('phone_press', '{"button": "ho')));
    expect(await run()).toMatchObject({ status: 'failed', text: 'The model keeps making invalid tool calls.' });
    expect(phone.inputs()).toEqual([]);
  });

  it('loses its stream at a halt, and cannot begin while halted', async () => {
    const { run, model, owner, goal, phone } = await agentRig([]);
    model.play([calls('phone_launch_app', { app: BUNDLE.feed }, 'Thinking. '.repeat(999))], { latency: 200 });
    const ended = run();
    await vi.waitUntil(() => goal().lines.some(({ kind }) => kind === 'said'), PATIENTLY);
    owner.halt('Enough');
    expect(await ended).toMatchObject({ status: 'stopped', text: 'The phone is halted: Enough' });
    expect(await run()).toMatchObject({ status: 'stopped' });
    expect([model.requests.length, phone.inputs()]).toEqual([1, []]);
  });

  it('takes its card away at Stop, and has its claim disputed after a no', async () => {
    const rig = await agentRig([...DRAFT_TO_DANA, taps('Send'), taps('Send'), finishes('Sent it!')]);
    const ended = rig.run();
    await rig.pending();
    await rig.agent.stop();
    expect(await ended).toMatchObject({ status: 'stopped', text: 'You stopped it.' });
    await vi.waitFor(() => expect(rig.owner.approvals()).toEqual([]));
    await Promise.all([rig.agent.followUp('Go on'), rig.deny()]);
    expect(rig.goal().end).toMatchObject({ status: 'disputed', text: 'Sent it!' });
    expect(rig.goal().end?.log.at(-1)).toContain('Denied by the owner');
    expect(rig.phone.ledger).toEqual([]);
  });

  it('cannot approve for itself, even where the caller is trusted', async () => {
    const send = { selector: { label: 'Send' } };
    const again: Move = (request) =>
      calls('phone_tap_element', { ...send, approve: JSON.parse(lastResult(request)).signature });
    const config = { policy: { approvers: ['caller'] } };
    const rig = await agentRig([...DRAFT_TO_DANA, taps('Send'), again], { config, window: false });
    expect(await rig.run()).toMatchObject({ status: 'not_reached' });
    await rig.agent.followUp('Go on');
    expect(rig.model.requests).toHaveLength(5);
    expect(JSON.stringify(rig.model.requests[0]!.tools)).not.toContain('"approve"');
    expect(rig.phone.ledger).toEqual([]);
  });

  it('is halted automatically like any client', async () => {
    const config = { policy: { ...NO_AUTOMATIC_HALTS, max_consecutive_failures: 2 } };
    const { run, model } = await agentRig(Array<Move>(5).fill(taps('Nothing')), { config });
    expect(await run()).toMatchObject({ status: 'stopped', text: expect.stringContaining('halted') });
    expect(model.requests).toHaveLength(2);
  });

  it('neither sees nor touches an app beyond its limit, even with the policy off', async () => {
    const tries = [
      calls('phone_elements'),
      calls('phone_screenshot'),
      taps('Dana'),
      calls('phone_run_steps', { steps: [{ tap_element: { selector: { label: 'Dana' } } }] }),
      launches(BUNDLE.safari),
      calls('phone_open_url', { url: 'sms:5551234&body=Hi' }),
    ];
    const rest = [calls('phone_export_trace'), launches(BUNDLE.feed), finishes('Done.')];
    const rig = await agentRig([...tries, ...rest], { config: { policy: { enabled: false } } });
    await rig.open(BUNDLE.messages, 'Priya');
    await rig.open(BUNDLE.messages);
    rig.host.leave('Test agent');
    const before = rig.phone.inputs().length;
    await rig.run('Look', [BUNDLE.feed]);
    const results = rig.model.requests.slice(1).map(lastResult);
    for (const result of results.slice(0, tries.length)) expect(result).toContain('This goal is limited to');
    expect(results.join()).not.toMatch(/on your way|Tapped “Priya”/);
    expect(results.at(-1)).toContain('Photo by Mina');
    expect(rig.phone.inputs().slice(before)).toMatchObject([
      { path: '/wda/apps/terminate', body: { bundleId: BUNDLE.feed } },
      { path: '/wda/apps/launch', body: { bundleId: BUNDLE.feed } },
    ]);
  });

  it('sends a screenshot as a picture, and only once', async () => {
    const { run, model } = await agentRig([calls('phone_screenshot'), calls('phone_apps'), finishes('Seen.')]);
    await run();
    const hasPicture = model.requests.map((request) => JSON.stringify(request).includes('data:image/jpeg'));
    expect(hasPicture).toEqual([false, true, false]);
  });

  it('follows no redirect', async () => {
    const { run, model, agent } = await agentRig([finishes('Done.')]);
    const server = createServer((_, response) =>
      response.writeHead(307, { location: `${model.settings().base_url}/chat/completions` }).end(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const base_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    await agent.model.save({ ...model.settings(), base_url, max_steps: 5, max_tokens: 9999 });
    expect((await run()).text).toContain('redirects elsewhere');
    expect(model.paths()).toEqual([]);
  });
});
