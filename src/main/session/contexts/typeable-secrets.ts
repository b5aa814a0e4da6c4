import type { Config } from '../../policy/policy.ts';
import { isListed } from '../../policy/scope.ts';
import { Refusal } from '../../refusal.ts';
import type { SecretStore } from '../../secrets/secret-store.ts';
import { environmentNameFor } from '../../secrets/secret-store.ts';
import { until } from '../../waiting.ts';

/** The owner's secrets, as far as a tool may type them. */
export class TypeableSecrets {
  constructor(
    private readonly store: Pick<SecretStore, 'get'>,
    private readonly config: Config,
  ) {}

  async get(ref: string, signal: AbortSignal): Promise<string> {
    const value = await until(this.store.get(ref), signal);
    if (value) return value;
    const hint = `The owner can store it with \`tapwarden secret set\`, or set ${environmentNameFor(ref)}.`;
    throw new Refusal('secret_not_found', 'No secret has that reference.', hint);
  }

  /** References that read the same variable are one secret, so another spelling is tied to the same apps. */
  assertAllowedIn(ref: string, app: string | undefined): void {
    const ties = Object.entries(this.config.settings.secrets).filter(
      ([name]) => environmentNameFor(name) === environmentNameFor(ref),
    );
    if (ties.every(([, { apps }]) => app !== undefined && isListed(app, apps))) return;
    throw new Refusal(
      'app_not_allowed',
      `That secret may not be typed into ${app ?? 'this app'}.`,
      'Only the owner can change its `apps`.',
    );
  }
}
