import type { Provider } from '../../preload/contract/agent.ts';

/** Where a model's API key may be set. No child process inherits these, whether or not a model is used. */
export const KEY_VARIABLES: Record<Provider, string[]> = {
  anthropic: ['ANTHROPIC_API_KEY'],
  openai: ['OPENAI_API_KEY'],
  google: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'],
  // Not OpenAI's variable: that key would go to someone else's server.
  'openai-compatible': ['OPENAI_COMPATIBLE_API_KEY'],
};

export function isModelKeyVariable(name: string): boolean {
  return Object.values(KEY_VARIABLES).some((names) => names.includes(name.toUpperCase()));
}
