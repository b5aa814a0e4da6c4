import type { WebContents } from 'electron';
import { z } from 'zod';
import { type AgentRequests, LONGEST_GOAL } from '../../../preload/contract/agent.ts';
import { canBeBundleId } from '../../../preload/contract/apps.ts';
import type { WindowAgent } from '../../agent/window-agent.ts';
import { agentSettings } from '../../config/agent-settings.ts';
import { type Handlers, noPayload, notify, onePhone } from '../ipc.ts';

/** A model's words come in many small pieces. */
const NOTICE_EVERY_MS = 50;

const text = z.string().max(LONGEST_GOAL);
const apps = z.array(z.string().max(200).refine(canBeBundleId)).min(1).max(100);
const form = agentSettings.extend({ key: z.string().trim().min(1).max(2000).optional() }).strict();

export function agentHandlers(agent: WindowAgent, contents: WebContents): Handlers<keyof AgentRequests> {
  let isDue = false;
  agent.on('change', () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      notify(contents, 'onAgent', agent.view());
    }, NOTICE_EVERY_MS);
  });
  return {
    getAgent: { payload: noPayload, run: () => agent.view() },
    startGoal: {
      payload: onePhone.extend({ text, apps: apps.optional() }),
      run: (goal) => void agent.start(goal.phone, goal.text, goal.apps),
    },
    followUp: { payload: z.strictObject({ text }), run: (message) => void agent.followUp(message.text) },
    stopGoal: { payload: noPayload, run: () => agent.stop() },
    clearGoal: { payload: noPayload, run: () => agent.clear() },
    getModel: { payload: noPayload, run: () => agent.model.view() },
    saveModel: { payload: form, run: (values) => agent.model.save(values) },
    testModel: { payload: form, run: (values) => agent.model.test(values) },
    deleteModelKey: { payload: noPayload, run: () => agent.model.deleteKey() },
  };
}
