import type { EntryStatus } from './audit.ts';

export const PROVIDERS = ['anthropic', 'openai', 'google', 'openai-compatible'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const LONGEST_GOAL = 20_000;

export interface ModelSettings {
  provider?: Provider;
  model?: string;
  base_url?: string;
  max_steps: number;
  max_tokens: number;
}

/** The form in Settings. Without `key`, the stored one stays. */
export interface ModelForm extends ModelSettings {
  key?: string;
}

export interface ModelView extends ModelSettings {
  /** `keychain`, or the name of a variable. The key itself never reaches the window. */
  keySource?: string;
  /** The variables that outrank the form. */
  overriddenBy: string[];
}

/** `disputed`: the model says that it reached the goal, and the log has a refusal that nothing made good. */
export type GoalStatus = 'reached' | 'disputed' | 'not_reached' | 'question' | 'stopped' | 'failed';

export const GOAL_STATUSES: Record<GoalStatus, string> = {
  reached: 'It says the goal was reached',
  disputed: 'It says the goal was reached, but the log disagrees',
  not_reached: 'The goal was not reached',
  question: 'It asks',
  stopped: 'Stopped',
  failed: 'It could not go on',
};

export interface GoalEnd {
  status: GoalStatus;
  /** The model's closing answer or question, or else why it ended. */
  text: string;
  /** What the audit log says happened, a sentence each. */
  log: string[];
  /** The entries that sent input, if any did. */
  range?: { fromSeq: number; toSeq: number; actor: string; phone: string };
}

export type GoalLine = { id: string; text: string } & (
  | { kind: 'owner' | 'said' | 'notice' }
  | { kind: 'step'; status: EntryStatus }
);

export interface GoalView {
  phone: string;
  apps?: string[];
  lines: GoalLine[];
  tokens: number;
  /** Absent while it works. */
  end?: GoalEnd;
}

export interface AgentView {
  /** Where screen text goes. Absent until a model is chosen. */
  recipient?: string;
  goal?: GoalView;
}
