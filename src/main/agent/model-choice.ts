import type { ModelSettings, Provider } from '../../preload/contract/agent.ts';
import { KEY_VARIABLES } from '../secrets/model-key-variables.ts';
import type { ModelKeys, ModelServer } from './model-keys.ts';

/** Always passed on, or the AI SDK would take an address from the environment. */
const OWN_ADDRESSES: Partial<Record<Provider, string>> = {
  anthropic: 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
};

/** A shorter one is a local server's placeholder, such as `ollama`, and would match ordinary text. */
const SHORTEST_REAL_KEY = 12;

export interface ModelChoice extends ModelServer {
  model: string;
  key?: string;
  maxSteps: number;
  maxTokens: number;
}

export function serverOf({ provider, base_url: given }: ModelSettings): ModelServer | undefined {
  const baseUrl = given ?? (provider && OWN_ADDRESSES[provider]);
  return provider && baseUrl ? { provider, baseUrl } : undefined;
}

export function hostOf({ baseUrl }: ModelServer): string {
  return new URL(baseUrl).host;
}

/** Throws, saying what is missing. */
export async function chooseModel(
  settings: ModelSettings,
  keys: Pick<ModelKeys, 'find'>,
  typedKey?: string,
): Promise<ModelChoice> {
  const { provider, model, max_steps: maxSteps, max_tokens: maxTokens } = settings;
  if (!provider || !model) {
    throw new Error(
      'No model is chosen. Set agent.provider and agent.model, or use the form in Settings. Text on the phone’s screen then goes to that provider.',
    );
  }
  const server = serverOf(settings);
  if (!server) throw new Error(`${provider} needs agent.base_url, such as http://127.0.0.1:11434/v1.`);
  const key = typedKey ?? (await keys.find(server))?.key;
  if (!key && !settings.base_url)
    throw new Error(`There is no API key for ${provider}. Save one in Settings, or set ${KEY_VARIABLES[provider][0]}.`);
  if (key) assertIsKey(key);
  return { ...server, model, key, maxSteps, maxTokens };
}

export function assertIsKey(key: string): void {
  if (!/^[!-~]+$/.test(key))
    throw new Error('The API key holds a space or a character that no key has. Copy it again.');
}

export function isRealKey(key: string | undefined): key is string {
  return key !== undefined && key.length >= SHORTEST_REAL_KEY;
}

export function withoutKey(text: string, { key }: ModelChoice): string {
  return isRealKey(key) ? text.replaceAll(key, '[secret]') : text;
}
