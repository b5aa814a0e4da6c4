import type { Config } from '../../policy/policy.ts';
import { isListed } from '../../policy/scope.ts';
import { Refusal } from '../../refusal.ts';
import type { SecretStore } from '../../secrets/secret-store.ts';
import { environmentNameFor } from '../../secrets/secret-store.ts';
import { until } from '../../waiting.ts';

/** The owner's secrets, as far as a tool may type them. */
export class TypeableSecrets {
  constructor(
    private readonly store: Pick<SecretStore, 'get' | 'list'>,
    private readonly labLogins: () => string[],
    private readonly config: Config,
  ) {}

  /** The refusal names the secrets that may be typed in `app`, which is how an agent learns of them. */
  async get(ref: string, app: string | undefined, signal: AbortSignal): Promise<string> {
    const value = await until(this.store.get(ref), signal);
    if (value) return value;
    const stored = await until(this.store.list(), signal);
    const available = stored.map(({ name }) => name).filter((name) => this.isAllowedIn(name, app));
    const storing = `The owner can store it with \`tapwarden secret set\`, or set ${environmentNameFor(ref)}.`;
    const hint = available.length > 0 ? `\`available\` names those for this app. ${storing}` : storing;
    throw new Refusal('secret_not_found', 'No secret has that reference.', hint, { available });
  }

  assertAllowedIn(ref: string, app: string | undefined): void {
    if (this.isAllowedIn(ref, app)) return;
    if (this.isCredentials(ref))
      throw new Refusal('action_rejected_by_policy', 'That secret opens a lab, and is never typed.', 'Tell your user.');
    throw new Refusal(
      'app_not_allowed',
      `That secret may not be typed into ${app ?? 'this app'}.`,
      'Only the owner can change its `apps`.',
    );
  }

  /** References that read the same variable are one secret, so another spelling is tied to the same apps. */
  private isAllowedIn(ref: string, app: string | undefined): boolean {
    if (this.isCredentials(ref)) return false;
    return Object.entries(this.config.settings.secrets)
      .filter(([name]) => environmentNameFor(name) === environmentNameFor(ref))
      .every(([, { apps }]) => app !== undefined && isListed(app, apps));
  }

  private isCredentials(ref: string): boolean {
    return this.labLogins().some((login) => environmentNameFor(login) === environmentNameFor(ref));
  }
}
