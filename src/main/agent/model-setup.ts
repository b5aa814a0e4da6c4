import type { ModelForm, ModelSettings, ModelView } from '../../preload/contract/agent.ts';
import { agentSettings } from '../config/agent-settings.ts';
import type { Changes } from '../owner/changes.ts';
import type { LiveSettings } from '../owner/live-settings.ts';
import { isModelKeyVariable } from '../secrets/model-key-variables.ts';
import { assertIsKey, chooseModel, hostOf, isRealKey, type ModelChoice, serverOf } from './model-choice.ts';
import { ModelKeys } from './model-keys.ts';
import { tryModel } from './model-trial.ts';

const KEYS = Object.keys(agentSettings.shape) as (keyof ModelSettings)[];

/** The owner's choice of a model, behind the form in Settings. */
export class ModelSetup {
  private readonly keys: ModelKeys;

  constructor(
    private readonly config: LiveSettings,
    private readonly changes: Pick<Changes, 'record'>,
  ) {
    const { environment } = config.loaded;
    this.keys = new ModelKeys(environment);
    for (const [name, value] of Object.entries(environment)) if (isModelKeyVariable(name)) this.hide(value?.trim());
  }

  get recipient(): string | undefined {
    const { agent } = this.config.settings;
    const server = serverOf(agent);
    return server && agent.model && `${agent.model} at ${hostOf(server)}`;
  }

  async view(): Promise<ModelView> {
    const { agent } = this.config.settings;
    const server = serverOf(agent);
    return {
      ...agent,
      keySource: server && (await this.keys.find(server))?.source,
      overriddenBy: KEYS.flatMap((key) => this.config.loaded.overridden[`agent.${key}`] ?? []),
    };
  }

  async choice(): Promise<ModelChoice> {
    const choice = await chooseModel(this.config.settings.agent, this.keys);
    this.hide(choice.key);
    return choice;
  }

  /** One question, with no tools. */
  async ask(system: string, content: string, signal: AbortSignal): Promise<string> {
    const choice = await this.choice();
    const { askModel } = await import('./model.ts');
    return (await askModel(choice, { system, messages: [{ role: 'user', content }], tools: [], signal })).text;
  }

  async save({ key, ...settings }: ModelForm): Promise<void> {
    const server = serverOf(settings);
    if (settings.provider && !server) throw new Error('That provider needs an address.');
    if (key && server) {
      assertIsKey(key);
      await this.keys.set(server, key);
      this.hide(key);
    }
    const changed = KEYS.filter((name) => settings[name] !== this.config.settings.agent[name]);
    this.config.change(...changed.map((name) => ({ path: ['agent', name], value: settings[name] })));
    this.changes.record(`Set the built-in agent’s model to ${this.recipient ?? 'none'}`, { ...settings });
  }

  async deleteKey(): Promise<void> {
    const server = serverOf(this.config.settings.agent);
    if (!server) return;
    await this.keys.delete(server);
    this.changes.record(`Deleted the API key for ${hostOf(server)}`, {});
  }

  /** Sends nothing from the phone. */
  async test({ key, ...settings }: ModelForm): Promise<string> {
    return tryModel(await chooseModel(settings, this.keys, key));
  }

  /** Should a key ever show on the phone, it is redacted like a typed secret. */
  private hide(key: string | undefined): void {
    if (isRealKey(key)) this.config.policy.redactor.secrets.remember(key);
  }
}
