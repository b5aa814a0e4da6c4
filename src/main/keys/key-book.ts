import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import type { PhoneView } from '../../preload/contract/phone.ts';
import type { Changes } from '../owner/changes.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { KeyStore } from './key-store.ts';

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
    this.changes.record(`Made the key ${curlyQuoted(key.name)}`, { ...key });
    return token;
  }

  revoke(name: string): void {
    this.store.revoke(name);
    this.changes.record(`Revoked the key ${curlyQuoted(name)}`, { name });
  }

  restore(name: string): void {
    this.store.restore(name);
    this.changes.record(`Brought back the key ${curlyQuoted(name)}`, { name });
  }
}
