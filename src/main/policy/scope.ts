import { coversApp } from '../../preload/contract/apps.ts';
import type { PolicySettings } from '../config/settings.ts';
import { Refusal } from '../refusal.ts';
import { matchesSite } from '../sites/hosts.ts';

export function isListed(app: string, patterns: string[]): boolean {
  return patterns.some((pattern) => coversApp(pattern, app));
}

/** What one client is limited to, within the policy. */
export interface Reach {
  apps: string[] | 'all';
  /** A task narrows that to some apps, and to some sites in any app. */
  task?: { apps: string[]; sites: string[] };
}

/** For what no one client gets, such as the log and the owner's own views. */
export const FULL_REACH: Reach = { apps: 'all' };

export function isWithinReach(app: string | undefined, { apps, task }: Reach): boolean {
  return [apps, task?.apps ?? ('all' as const)].every(
    (only) => only === 'all' || (app !== undefined && isListed(app, only)),
  );
}

/** The limits that no yes to a card can lift. */
export function withoutTask({ apps }: Reach): Reach {
  return { apps };
}

/** The reach that holds for a screen's app while it shows this site. */
export function reachAt(site: string | undefined, reach: Reach): Reach {
  return reach.task && matchesSite(reach.task.sites, site) ? withoutTask(reach) : reach;
}

/** An app that is not known passes a blocklist but not an allowlist. A client's limit holds even with the policy off. */
export function isInScope(app: string | undefined, policy: PolicySettings, reach: Reach): boolean {
  if (!isWithinReach(app, reach)) return false;
  if (!policy.enabled) return true;
  if (app !== undefined && isListed(app, [...policy.app_blocklist, ...policy.extra_app_blocklist])) return false;
  return policy.app_allowlist.length === 0 || (app !== undefined && isListed(app, policy.app_allowlist));
}

export function outOfScope(app: string | undefined, reach: Reach): Refusal {
  if (!isWithinReach(app, reach) && isWithinReach(app, withoutTask(reach)))
    return new Refusal(
      'app_not_allowed',
      'What is on the screen is outside the task that limits you.',
      'Launch one of its apps or open one of its sites. To see more, ask with phone_task.',
      { status: 'outside_task' },
    );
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
