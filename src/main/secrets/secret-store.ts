import type { SecretView } from '../../preload/contract/settings-view.ts';
import { messageOf } from '../refusal.ts';
import { KEY_VARIABLE } from './key-token.ts';
import { Keychain, KeychainTimeout } from './keychain.ts';
import { isModelKeyVariable } from './model-key-variables.ts';

export const SERVICE = 'ios-mcp';
const PREFIX = 'IOS_MCP_SECRET_';

type Environment = Record<string, string | undefined>;

/** Several spellings of a reference share one variable, so rules about a secret compare this name. */
export function environmentNameFor(ref: string): string {
  return PREFIX + ref.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '_');
}

function isSecretVariable(name: string): boolean {
  return name.toUpperCase().startsWith(PREFIX);
}

/** A copy of the environment that is safe to give a child process. */
export function withoutSecrets(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !isSecretVariable(name) && !isModelKeyVariable(name) && name !== KEY_VARIABLE,
    ),
  );
}

/** Secrets by reference: from the system keychain, else from the environment. No error holds a value. */
export class SecretStore {
  private readonly variables = new Map<string, string>();

  constructor(
    environment: Environment,
    private readonly keychain: Keychain = new Keychain(),
  ) {
    for (const [name, value] of Object.entries(environment)) {
      if (value && isSecretVariable(name)) this.variables.set(environmentNameFor(name.slice(PREFIX.length)), value);
    }
  }

  /** Throws only if the keychain stays silent and the environment has nothing, since "no such secret" could be untrue. */
  async get(ref: string): Promise<string | undefined> {
    const fallback = this.variables.get(environmentNameFor(ref));
    try {
      return (await this.keychain.use((keytar) => keytar.getPassword(SERVICE, ref))) || fallback;
    } catch (error) {
      if (error instanceof KeychainTimeout && fallback === undefined) throw keychainFailure(ref, error);
      return fallback;
    }
  }

  async set(ref: string, value: string): Promise<void> {
    if (!/^[\p{L}\p{N}][\p{L}\p{N}_.@-]*$/u.test(ref)) {
      throw new Error('A secret’s name is made of letters, digits and - _ . @, such as icloud-password.');
    }
    if (value === '') throw new Error(`The value for ${ref} is empty, so nothing was stored.`);
    try {
      await this.keychain.use((keytar) => keytar.setPassword(SERVICE, ref, value));
    } catch (error) {
      throw keychainFailure(ref, error);
    }
  }

  /** Whether the keychain held it. A secret in the environment is the owner's to remove. */
  async delete(ref: string): Promise<boolean> {
    try {
      return await this.keychain.use((keytar) => keytar.deletePassword(SERVICE, ref));
    } catch (error) {
      // With no keychain there is nothing to delete; one that refuses still holds the secret.
      const isHeld = error instanceof KeychainTimeout || (await this.keychainNames()).includes(ref);
      if (isHeld) throw new Error(`${ref} was not deleted. ${firstLineOf(error)}.`);
      return false;
    }
  }

  async list(): Promise<SecretView[]> {
    const stored = await this.keychainNames();
    const shadowed = new Set(stored.map(environmentNameFor));
    const inEnvironment = [...this.variables.keys()]
      .filter((variable) => !shadowed.has(variable))
      .map((variable) => variable.slice(PREFIX.length).toLowerCase().replaceAll('_', '-'));
    return [
      ...stored.map((name): SecretView => ({ name, source: 'keychain' })),
      ...inEnvironment.map((name): SecretView => ({ name, source: 'environment' })),
    ].sort((a, b) => a.name.localeCompare(b.name));
  }

  private async keychainNames(): Promise<string[]> {
    const credentials = await this.keychain.use((keytar) => keytar.findCredentials(SERVICE)).catch(() => []);
    return credentials.map(({ account }) => account);
  }
}

function firstLineOf(error: unknown): string {
  return messageOf(error).split('\n')[0] ?? '';
}

function keychainFailure(ref: string, error: unknown): Error {
  return new Error(
    `The system keychain cannot be used (${firstLineOf(error)}). ` +
      `Set ${environmentNameFor(ref)} in the environment, or in the .env file of the state folder, and restart.`,
  );
}
