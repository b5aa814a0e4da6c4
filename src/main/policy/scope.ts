import { coversApp } from '../../preload/contract/apps.ts';
import type { PolicySettings } from '../config/settings.ts';
import { Refusal } from '../refusal.ts';

export function isListed(app: string, patterns: string[]): boolean {
  return patterns.some((pattern) => coversApp(pattern, app));
}

/** An app that is not known passes a blocklist but not an allowlist. */
export function isInScope(app: string | undefined, policy: PolicySettings): boolean {
  if (!policy.enabled) return true;
  if (app !== undefined && isListed(app, [...policy.app_blocklist, ...policy.extra_app_blocklist])) return false;
  return policy.app_allowlist.length === 0 || (app !== undefined && isListed(app, policy.app_allowlist));
}

export function outOfScope(app: string | undefined): Refusal {
  return new Refusal(
    'app_not_allowed',
    app ? `The owner's policy keeps agents out of ${app}.` : 'The app cannot be established, so it is not allowed.',
    'Press home or launch an allowed app. Only the owner can change policy.app_blocklist and policy.app_allowlist.',
  );
}
