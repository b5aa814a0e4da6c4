import type { AuditLog } from '../audit/audit-log.ts';
import { TAPWARDEN } from '../audit/open-entry.ts';
import { describePolicyEdits, differs, type LoggedEdit } from '../audit/policy-change.ts';
import { SETTINGS, valueAt } from '../config/setting-catalog.ts';
import type { Settings } from '../config/settings.ts';
import { watchFiles } from '../config/watch-files.ts';
import type { LiveSettings } from '../owner/live-settings.ts';
import type { Fleet } from '../phones/fleet.ts';
import { messageOf } from '../refusal.ts';

/** Watches the settings file, and logs and carries out each edit of it. Returns what stops that. */
export function followSettings(
  config: LiveSettings,
  phones: Fleet,
  log: AuditLog,
  warn: (message: string) => void,
): () => void {
  const record = (opening: string, edits: LoggedEdit[]): void => {
    for (const edit of edits) {
      const summary = `${opening}: ${edit.summary}`;
      phones.named(undefined).entries.record({ ...edit, tool: 'settings', summary }, TAPWARDEN);
      warn(config.policy.redactor.text(`${summary}.`));
    }
  };
  const { policy } = config.settings;
  // The last start may have had another file, so a rule that comes or goes here keeps its count.
  const sinceLastStart = describePolicyEdits(log.swapPolicy(policy) ?? policy, policy).map((edit) => ({
    ...edit,
    arguments: { ...edit.arguments, rule: undefined },
  }));
  record('Started with other settings', sinceLastStart);

  config.on('change', (before, from) => {
    const now = config.settings;
    log.pictures.limits = now.audit;
    if (from === 'file') {
      // Only their keys are logged: a topic's URL is a secret, and a lab's capabilities may hold one.
      const others = SETTINGS.map(({ key }) => key).filter(
        (key) => !key.startsWith('policy.') && differs(valueAt(before, key), valueAt(now, key)),
      );
      record('The settings file was edited', [
        ...describePolicyEdits(before.policy, now.policy),
        ...others.map((key) => ({ summary: `Changed ${key}`, arguments: { key } })),
      ]);
      if (others.includes('instances'))
        phones.update().catch((error: unknown) => warn(`The phones stay as they were. ${messageOf(error)}`));
    }
    try {
      log.swapPolicy(now.policy);
    } catch {
      // The change holds all the same. The next start logs it once more.
    }
  });
  return watchFiles([config.loaded.file], () => config.reread());
}

/** Has the endpoint follow each edit of its port, one at a time. Returns what stops that. */
export function followPort(config: LiveSettings, move: (port: number) => Promise<void>): () => void {
  let moving = Promise.resolve();
  const follow = (before: Settings): void => {
    const { port } = config.settings.mcp;
    if (port === before.mcp.port) return;
    moving = moving
      .then(() => move(port))
      .catch((error: unknown) => config.addWarning(`The endpoint stays where it was. ${messageOf(error)}`));
  };
  config.on('change', follow);
  return () => config.off('change', follow);
}
