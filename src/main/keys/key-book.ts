import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import type { PhoneView } from '../../preload/contract/phone.ts';
import type { ToolUse } from '../audit/open-entry.ts';
import type { Changes } from '../owner/changes.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { KeyStore } from './key-store.ts';

/** A change of the keys, as the log has it from the window or the terminal. */
export function keyAct(verb: 'Made' | 'Revoked' | 'Brought back', key: NewKey): ToolUse {
  return { tool: 'settings', arguments: { ...key }, summary: `${verb} the key ${curlyQuoted(key.name)}` };
}

/** The keys as the owner reads, makes and revokes them in the window. Each change is logged. */
export class KeyBook {
  constructor(
    private readonly store: KeyStore,
    private readonly changes: Pick<Changes, 'record'>,
    private readonly phones: () => PhoneView[],
  ) {}

  list(): AgentKey[] {
    return this.store.list();
  }

  add(key: NewKey): string {
    const token = this.store.add(key, this.phones());
    this.record(keyAct('Made', key));
    return token;
  }

  revoke(name: string): void {
    this.store.revoke(name);
    this.record(keyAct('Revoked', { name }));
  }

  restore(name: string): void {
    this.store.restore(name);
    this.record(keyAct('Brought back', { name }));
  }

  private record({ summary, arguments: given }: ToolUse): void {
    this.changes.record(summary, given);
  }
}
