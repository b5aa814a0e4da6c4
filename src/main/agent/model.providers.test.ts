import { describe, expect, it, onTestFinished } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { calls, finishes, lastResult, launches, type Move } from '../../../testing/scripted-model.ts';
import * as providers from '../../../testing/stand-ins/providers.ts';
import { BUNDLE } from '../../../testing/test-rig.ts';
import type { Provider } from '../../preload/contract/agent.ts';

const { bindsThinking, hasContextOf, onceWith, refusal, refuses, stream } = providers;
const LOOK = calls('phone_elements');
const thinking = (moves: Move[]) => moves.map((move, turn) => ({ ...move, reasoning: `thought ${turn}` }) as Move);

async function behind(rule: providers.Rule, moves: Move[], provider: Provider = 'openai-compatible') {
  const rig = await agentRig(moves, { provider, phone: { scale: 1 } });
  const server = await providers.startProvider(rig.model.settings(provider).base_url, rule);
  onTestFinished(server.close);
  const form = { ...rig.model.settings(provider), base_url: server.url, max_steps: 50, max_tokens: 9_999_999 };
  await rig.agent.model.save(form);
  return { ...rig, bodies: server.bodies, test: () => rig.agent.model.test(form) };
}

it('sends Anthropic no thinking whose past has changed, and keeps the rest', async () => {
  const moves = [calls('phone_apps'), calls('phone_screenshot'), ...Array(14).fill(LOOK), finishes('Done.')];
  const { run, bodies } = await behind(bindsThinking(), thinking(moves), 'anthropic');
  expect(await run()).toMatchObject({ status: 'reached' });
  expect(JSON.stringify(bodies[5])).toMatch(/thought 0.*thought 4/);
});

describe('a server with a small context', () => {
  const moves = () => [launches(BUNDLE.settings), ...Array(8).fill(LOOK), finishes('Done.')];

  it('ends the goal, and no turn is made without it', async () => {
    const { run, model } = await behind(hasContextOf(2048), moves());
    expect(await run('Find the owl')).toMatchObject({
      status: 'failed',
      text: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
    });
    for (const { messages } of model.requests) expect(JSON.stringify(messages)).toContain('Find the owl');
  });

  it('fails the test, which one with room passes', async () => {
    await expect((await behind(hasContextOf(4096), [LOOK, finishes('Hello.')])).test()).rejects.toThrow(
      'OLLAMA_CONTEXT_LENGTH',
    );
    const roomy = await behind(hasContextOf(32_768), [LOOK, finishes('Hello.'), ...moves()]);
    expect(await roomy.test()).toContain('can call tools');
    expect(roomy.phone.treeReads()).toBe(0);
    expect(JSON.stringify(roomy.bodies[1]?.tools)).toContain('phone_run_steps');
    expect(await roomy.run()).toMatchObject({ status: 'reached' });
  });
});

it('waits as long as Gemini’s answer says, and gives it no object without properties', async () => {
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '1.2s' }];
  const limit = refusal(429, { code: 429, message: 'Quota', status: 'RESOURCE_EXHAUSTED', details });
  const steps = JSON.stringify([{ launch_app: { app: BUNDLE.settings } }]);
  const moves = [calls('phone_run_steps', { steps }), calls('phone_tap_element', { selector: '{"label":"General"}' })];
  const { run, notices, bodies, model } = await behind(onceWith(limit), [...moves, finishes('Done.')], 'google');
  await run();
  expect(notices()).toEqual([expect.stringContaining('in 2 s')]);
  expect(JSON.stringify(bodies[0]?.tools)).not.toMatch(/\{"type":"object"\}/);
  expect(lastResult(model.requests[2]!)).toContain('General');
});

it('stops sending reasoning back only to a server that refuses it', async () => {
  const moves = () => thinking([LOOK, LOOK, finishes('Done.')]);
  const groq = await behind(refuses('reasoning_content', "property 'reasoning_content' is unsupported"), moves());
  expect([(await groq.run()).status, groq.bodies.length]).toEqual(['reached', 4]);
  const other = await behind((body, pass) => pass(body), moves());
  await other.run();
  expect(JSON.stringify(other.bodies[2])).toContain('"reasoning_content":"thought 1"');
});

it('goes on without pictures for a model that refuses them', async () => {
  const moves = [calls('phone_screenshot'), calls('phone_screenshot'), finishes('Done.')];
  const { run, bodies, model } = await behind(refuses('image_url', 'This model is text only'), moves);
  expect([(await run()).status, bodies.length]).toEqual(['reached', 4]);
  expect(JSON.stringify(model.requests[2])).toContain('You cannot see pictures');
});

it.each([
  [
    'openai',
    refusal(429, { message: 'Check your plan', type: 'insufficient_quota', code: 'insufficient_quota' }),
    'out of credit',
  ],
  [
    'openai-compatible',
    stream({ error: { message: 'Context length exceeded', code: 400 } }),
    'Context length exceeded',
  ],
  ['openai-compatible', stream({ error: { message: 'No such grammar' } }), 'No such grammar'],
] as const)('does not ask %s again after an error that will not pass', async (provider, reply, words) => {
  const { run, bodies } = await behind(onceWith(reply), [finishes('Done.')], provider);
  expect(await run()).toMatchObject({ status: 'failed', text: expect.stringContaining(words) });
  expect(bodies).toHaveLength(1);
});

it('tries again after an overload inside the stream, and says what it was', async () => {
  const { run, notices } = await behind(
    onceWith(stream({ error: { message: 'Overloaded', type: 'overloaded_error' } })),
    [finishes('Done.')],
  );
  expect([(await run()).status, notices()]).toEqual(['reached', [expect.stringContaining('Overloaded')]]);
});

it('runs nothing of an answer that was cut at its length limit, and says so', async () => {
  const cut = { ...launches(BUNDLE.feed), finishReason: 'length' } as Move;
  const { run, phone, model } = await agentRig(Array<Move>(4).fill(cut));
  expect(await run()).toMatchObject({ status: 'failed', text: expect.stringContaining('length limit') });
  expect(JSON.stringify(model.requests[1])).toContain('length limit');
  expect(phone.inputs()).toEqual([]);
});
