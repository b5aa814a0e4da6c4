import { z } from 'zod';
import type { KeyBook } from '../../keys/key-book.ts';
import { phoneName, request } from '../ipc.ts';

// The store checks the name, and words the refusal.
const named = z.strictObject({ name: z.string().max(20_000) });

export function keyRequests(keys: KeyBook) {
  return {
    listKeys: () => keys.list(),
    /** Answers with the token, this once. */
    addKey: request(
      named.extend({ phones: z.array(phoneName).min(1).optional(), readOnly: z.boolean().optional() }),
      (key) => keys.add(key),
    ),
    revokeKey: request(named, ({ name }) => keys.revoke(name)),
    restoreKey: request(named, ({ name }) => keys.restore(name)),
  };
}
