import { LONGEST_GOAL } from '../../preload/contract/agent.ts';

export const AGENT_NAME = 'Built-in agent';

/** The owner's words as the model gets them. The host enforces `apps`; naming them only saves it refused calls. */
export function promptFor(text: string, apps?: string[]): string {
  const goal = text.trim();
  if (!goal) throw new Error('The goal is empty.');
  if (goal.length > LONGEST_GOAL) throw new Error(`A goal can be ${LONGEST_GOAL.toLocaleString()} characters at most.`);
  return apps ? `${goal}\n\nYou can use only these apps: ${apps.join(', ')}.` : goal;
}
