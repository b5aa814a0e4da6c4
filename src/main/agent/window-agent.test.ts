import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { API_KEY, finishes, TASK, TASK_EFFECT, threeAppTask } from '../../../testing/scripted-model.ts';
import { BUNDLE } from '../../../testing/test-rig.ts';

it('uses a key that was saved in the real keychain, which `npm test` provides, until it is deleted', async () => {
  const { run, agent, model, home, entries } = await agentRig([finishes('Hello.')], {
    env: { OPENAI_COMPATIBLE_API_KEY: '' },
  });
  await agent.model.save({ ...model.settings(), max_steps: 5, max_tokens: 99_999, key: API_KEY });
  onTestFinished(() => agent.model.deleteKey().catch(() => undefined));
  expect((await agent.model.view()).keySource).toBe('keychain');
  expect(await run()).toMatchObject({ status: 'reached' });
  expect(readFileSync(join(home, 'config.toml'), 'utf8') + JSON.stringify(entries())).not.toContain(API_KEY);

  await agent.model.deleteKey();
  expect((await run()).text).toMatch(/needs an API key/);
});

it('a run that is kept as a flow replays with no model, from another place, and asks again', async () => {
  const { run, approve, owner, phone, model, open, host } = await agentRig(threeAppTask());
  const [{ range }] = await Promise.all([run(TASK), approve()]);
  owner.flows.createFrom(range!);
  owner.flows.save();
  await open(BUNDLE.messages, 'Priya');
  host.leave('Test agent');

  await Promise.all([owner.flows.run('default', {}, 1), approve()]);
  expect(phone.ledger).toEqual([TASK_EFFECT, TASK_EFFECT]);
  expect(model.requests).toHaveLength(7);
});
