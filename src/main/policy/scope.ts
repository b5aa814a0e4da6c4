import { coversApp } from '../../preload/contract/apps.ts';
import type { PolicySettings } from '../config/settings.ts';
import { Refusal } from '../refusal.ts';

export function isListed(app: string, patterns: string[]): boolean {
  return patterns.some((pattern) => coversApp(pattern, app));
}

/** `only` is a client's own limit, if it has one. */
export function isWithinLimit(app: string | undefined, only: string[] | undefined): boolean {
  return !only || (app !== undefined && isListed(app, only));
}

/** An app that is not known passes a blocklist but not an allowlist. A client's limit holds even with the policy off. */
export function isInScope(app: string | undefined, policy: PolicySettings, only?: string[]): boolean {
  if (!isWithinLimit(app, only)) return false;
  if (!policy.enabled) return true;
  if (app !== undefined && isListed(app, [...policy.app_blocklist, ...policy.extra_app_blocklist])) return false;
  return policy.app_allowlist.length === 0 || (app !== undefined && isListed(app, policy.app_allowlist));
}

export function outOfScope(app: string | undefined, only?: string[]): Refusal {
  if (only && !isWithinLimit(app, only))
    return new Refusal('app_not_allowed', `This goal is limited to ${only.join(', ')}.`, 'Launch one of those apps.');
  return new Refusal(
    'app_not_allowed',
    app ? `The owner's policy keeps agents out of ${app}.` : 'The app cannot be established, so it is not allowed.',
    'Press home or launch an allowed app. Only the owner can change policy.app_blocklist and policy.app_allowlist.',
  );
}
