import { canBeBundleId } from '../../preload/contract/apps.ts';
import type { Settings } from './settings.ts';

/** The entries, such as `Messages`, that stand where a bundle id should and can match no app. */
export function misnamedApps({
  policy,
  secrets,
}: Pick<Settings, 'policy' | 'secrets'>): { key: string; entry: string }[] {
  const among = (key: string, entries: string[], allowsWildcard = true): { key: string; entry: string }[] =>
    entries.filter((entry) => !canBeBundleId(entry, { allowsWildcard })).map((entry) => ({ key, entry }));
  return [
    ...among('policy.app_blocklist', policy.app_blocklist),
    ...among('policy.extra_app_blocklist', policy.extra_app_blocklist),
    ...among('policy.app_allowlist', policy.app_allowlist),
    ...among('policy.apps', Object.keys(policy.apps), false),
    ...Object.values(secrets).flatMap(({ apps = [] }) => among('secrets', apps)),
  ];
}
