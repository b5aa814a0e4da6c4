import type { Caution } from '../../../preload/contract/approval.ts';
import type { Concern } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import type { ActionRequest } from './request.ts';

/** After a no, everything that the client does in that app asks, so that it cannot try another way to the same end. */
export class Denials {
  /** By client and app, each with the switch that its no was about. */
  private readonly inForce = new Map<string, { caution: Caution; setting: Concern['setting'] }>();

  constructor(private readonly config: Config) {}

  /** A yes ends the caution. */
  recordAnswer({ phone, client, stakes: { app, appName }, concerns }: ActionRequest, yes: boolean): void {
    const caution = { phone, clientId: client.id, agent: client.name, app, appName, since: Date.now() };
    if (yes) this.end(client.id, app);
    else this.inForce.set(keyOf(client.id, app), { caution, setting: concerns[0].setting });
  }

  /** The oldest first. None is in force while the policy is off. */
  cautions(): Caution[] {
    return this.config.policy.settings.enabled ? [...this.inForce.values()].map(({ caution }) => caution) : [];
  }

  /** For the owner alone. Answers with the caution that it ended, if there was one. */
  end(clientId: string, app: string | undefined): Caution | undefined {
    const key = keyOf(clientId, app);
    const ended = this.inForce.get(key)?.caution;
    this.inForce.delete(key);
    return ended;
  }

  concernsFor(clientId: string, app: string | undefined): Concern[] {
    const setting = this.inForce.get(keyOf(clientId, app))?.setting;
    if (!setting || !this.config.policy.settings.enabled) return [];
    const because = 'the last request in this app was denied';
    return [{ id: 'after_denial', effect: 'other', question: 'all', setting, because, wholeCall: true }];
  }
}

function keyOf(clientId: string, app: string | undefined): string {
  return JSON.stringify([clientId, app?.toLowerCase()]);
}
