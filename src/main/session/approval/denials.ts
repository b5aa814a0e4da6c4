import type { ConfirmSwitch } from '../../config/settings.ts';
import type { Concern } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import type { ActionRequest } from './request.ts';

/** After a no, everything that the client does in that app asks, so that it cannot try another way to the same end. */
export class Denials {
  /** The switch that each no was about, by client and app. */
  private readonly denied = new Map<string, ConfirmSwitch>();

  constructor(private readonly config: Config) {}

  /** A yes ends the caution. */
  recordAnswer({ client, stakes, concerns }: ActionRequest, yes: boolean): void {
    const key = keyOf(client.id, stakes.app);
    if (yes) this.denied.delete(key);
    else this.denied.set(key, concerns[0].setting);
  }

  concernsFor(clientId: string, app: string | undefined): Concern[] {
    const setting = this.denied.get(keyOf(clientId, app));
    if (!setting || !this.config.policy.settings.enabled) return [];
    const because = 'the last request in this app was denied';
    return [{ id: 'after_denial', question: 'all', setting, because, wholeCall: true }];
  }
}

function keyOf(clientId: string, app: string | undefined): string {
  return JSON.stringify([clientId, app?.toLowerCase()]);
}
