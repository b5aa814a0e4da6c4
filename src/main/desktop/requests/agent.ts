import type { WebContents } from 'electron';
import { z } from 'zod';
import { LONGEST_GOAL } from '../../../preload/contract/agent.ts';
import { canBeBundleId } from '../../../preload/contract/apps.ts';
import { coalesce } from '../../../preload/contract/coalesce.ts';
import type { WindowAgent } from '../../agent/window-agent.ts';
import { agentSettings } from '../../config/agent-settings.ts';
import { notify, onePhone, request } from '../ipc.ts';

/** A model's words come in many small pieces. */
const NOTICE_EVERY_MS = 50;

const text = z.string().max(LONGEST_GOAL);
const apps = z.array(z.string().max(200).refine(canBeBundleId)).min(1).max(100);
const form = agentSettings.extend({ key: z.string().trim().min(1).max(2000).optional() }).strict();

export function agentRequests(agent: WindowAgent, contents: WebContents) {
  const publish = coalesce(NOTICE_EVERY_MS, () => notify(contents, 'onAgent', agent.view()));
  agent.on('change', publish);
  return {
    getAgent: () => agent.view(),
    startGoal: request(
      onePhone.extend({ text, apps: apps.optional() }),
      (goal) => void agent.start(goal.phone, goal.text, goal.apps),
    ),
    followUp: request(z.strictObject({ text }), (message) => void agent.followUp(message.text)),
    stopGoal: () => agent.stop(),
    clearGoal: () => agent.clear(),
    getModel: () => agent.model.view(),
    saveModel: request(form, (values) => agent.model.save(values)),
    testModel: request(form, (values) => agent.model.test(values)),
    deleteModelKey: () => agent.model.deleteKey(),
  };
}
