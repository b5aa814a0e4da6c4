import { onTestFinished } from 'vitest';
import { KEY_VARIABLES } from '../src/main/secrets/model-key-variables.ts';
import type { Provider } from '../src/preload/contract/agent.ts';
import type { RigOptions } from './rig.ts';
import { API_KEY, type Move, startScriptedModel } from './scripted-model.ts';
import { rigIn } from './test-rig.ts';

/** A rig whose built-in agent has a model that plays these moves, and its key in a variable. */
export async function agentRig(moves: Move[], options: RigOptions & { provider?: Provider } = {}) {
  const { provider = 'openai-compatible', config, env } = options;
  const model = await startScriptedModel({ needsKey: true });
  onTestFinished(model.close);
  model.play(moves);
  const rig = await rigIn(undefined, [], {
    ...options,
    config: { ...config, agent: { ...model.settings(provider), ...config?.agent } },
    env: { [KEY_VARIABLES[provider][0]!]: API_KEY, ...env },
  });
  const { agent } = rig.host;
  const goal = () => agent.view().goal!;
  const run = (text = 'Do it', apps?: string[]) => agent.start('default', text, apps).then(() => goal().end!);
  const notices = () => goal().lines.flatMap(({ kind, text }) => (kind === 'notice' ? text : []));
  return { ...rig, model, agent, goal, run, notices };
}
