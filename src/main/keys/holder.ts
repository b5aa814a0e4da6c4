import type { AgentKey } from '../../preload/contract/keys.ts';
import { Refusal } from '../refusal.ts';
import type { Client } from '../session/callers/caller.ts';

export const KEY_REVOKED = new Refusal('not_drivable', 'Your key was revoked.', 'Tell your user.');

/** A key's holder is one client, whatever it calls itself. No header can hold a line break, so no other can claim its id. */
export function holderOf(key: AgentKey): Client {
  return { id: `key\n${key.name}`, name: `${key.name} (key)`, key };
}
