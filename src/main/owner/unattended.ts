import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { type EntryWriter, THE_PERSON } from '../audit/open-entry.ts';
import type { FlowStore } from '../flows/store.ts';
import { KeyStore } from '../keys/key-store.ts';
import type { RuleUsage } from '../rules/usage.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { LiveSettings } from './live-settings.ts';
import type { OwnerApi } from './owner-api.ts';
import { ReturningReport } from './returning-report.ts';
import { RuleBook } from './rule-book.ts';
import type { WindowApprover } from './window-approver.ts';

/** What the owner needs to leave agents alone: rules, keys, and a report on coming back. Only the window holds it. */
export interface UnattendedApi {
  rules: RuleBook;
  report: ReturningReport;
  keys: { list(): AgentKey[]; add(key: NewKey): string; revoke(name: string): void };
}

interface Needs {
  home: string;
  config: LiveSettings;
  log: AuditLog;
  usage: RuleUsage;
  flows: FlowStore;
  approver: WindowApprover;
  owner: Pick<OwnerApi, 'knownApps' | 'events'>;
  entries(): EntryWriter;
}

export function openUnattendedApi({ home, config, log, usage, flows, approver, owner, entries }: Needs): UnattendedApi {
  const record = (summary: string, args: Record<string, unknown>): void => {
    log.swapPolicy(config.settings.policy);
    entries().record({ tool: 'settings', arguments: args, summary }, THE_PERSON);
    owner.events.emit('change');
  };
  const appNames = async (): Promise<(bundleId: string) => string> => {
    const names = new Map((await owner.knownApps()).map(({ bundleId, name }) => [bundleId.toLowerCase(), name]));
    return (bundleId) => names.get(bundleId.toLowerCase()) ?? bundleId;
  };
  const store = new KeyStore(home);
  return {
    rules: new RuleBook(config, usage, flows, approver, appNames, record),
    report: new ReturningReport(home, log, config),
    keys: {
      list: () => store.list(),
      add: (key) => {
        const token = store.add(key);
        record(`Made the key ${curlyQuoted(key.name)}`, { ...key });
        return token;
      },
      revoke: (name) => {
        store.revoke(name);
        record(`Revoked the key ${curlyQuoted(name)}`, { name });
      },
    },
  };
}
