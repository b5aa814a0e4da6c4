import type { Provider } from '../../preload/contract/agent.ts';
import { messageOf } from '../refusal.ts';
import { Keychain } from '../secrets/keychain.ts';
import { KEY_VARIABLES } from '../secrets/model-key-variables.ts';

/** Not the service of the secrets that agents type, so no reference can name a model's key. */
const SERVICE = 'tapwarden-model';

export interface ModelServer {
  provider: Provider;
  baseUrl: string;
}

/** The API keys of models. One in the keychain belongs to one server, and is not sent to the next. */
export class ModelKeys {
  constructor(
    private readonly environment: Record<string, string | undefined>,
    private readonly keychain: Keychain = new Keychain(),
  ) {}

  async find(server: ModelServer): Promise<{ key: string; source: string } | undefined> {
    const stored = await this.keychain
      .use((keytar) => keytar.getPassword(SERVICE, accountOf(server)))
      .catch(() => undefined);
    if (stored) return { key: stored, source: 'keychain' };
    return KEY_VARIABLES[server.provider]
      .map((source) => ({ key: this.environment[source]?.trim() ?? '', source }))
      .find(({ key }) => key);
  }

  async set(server: ModelServer, key: string): Promise<void> {
    try {
      await this.keychain.use((keytar) => keytar.setPassword(SERVICE, accountOf(server), key));
    } catch (error) {
      const [variable] = KEY_VARIABLES[server.provider];
      throw new Error(
        `The system keychain cannot be used (${messageOf(error).split('\n')[0]}). Set ${variable} in the .env file of the state folder, and restart.`,
      );
    }
  }

  async delete(server: ModelServer): Promise<void> {
    await this.keychain.use((keytar) => keytar.deletePassword(SERVICE, accountOf(server)));
  }
}

function accountOf({ provider, baseUrl }: ModelServer): string {
  return `${provider} ${new URL(baseUrl).origin}`;
}
