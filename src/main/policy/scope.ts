import { coversApp } from '../../preload/contract/apps.ts';
import type { PolicySettings } from '../config/settings.ts';
import { Refusal } from '../refusal.ts';

export function isListed(app: string, patterns: string[]): boolean {
  return patterns.some((pattern) => coversApp(pattern, app));
}

/** What one client is limited to, within the policy. */
export interface Reach {
  apps: string[] | 'all';
}

/** For what no one client gets, such as the log and the owner's own views. */
export const FULL_REACH: Reach = { apps: 'all' };

export function isWithinReach(app: string | undefined, { apps }: Reach): boolean {
  return apps === 'all' || (app !== undefined && isListed(app, apps));
}

/** An app that is not known passes a blocklist but not an allowlist. A client's limit holds even with the policy off. */
export function isInScope(app: string | undefined, policy: PolicySettings, reach: Reach): boolean {
  if (!isWithinReach(app, reach)) return false;
  if (!policy.enabled) return true;
  if (app !== undefined && isListed(app, [...policy.app_blocklist, ...policy.extra_app_blocklist])) return false;
  return policy.app_allowlist.length === 0 || (app !== undefined && isListed(app, policy.app_allowlist));
}

export function outOfScope(app: string | undefined, reach: Reach): Refusal {
  if (reach.apps !== 'all' && !isWithinReach(app, reach))
    return new Refusal(
      'app_not_allowed',
      `This goal is limited to ${reach.apps.join(', ')}.`,
      'Launch one of those apps.',
    );
  return new Refusal(
    'app_not_allowed',
    app ? `The owner's policy keeps agents out of ${app}.` : 'The app cannot be established, so it is not allowed.',
    'Press home or launch an allowed app. Only the owner can change policy.app_blocklist and policy.app_allowlist.',
  );
}
