import { z } from 'zod';
import type { KeyRequests } from '../../../preload/contract/keys.ts';
import type { KeyBook } from '../../keys/key-book.ts';
import { type Handlers, noPayload, phoneName } from '../ipc.ts';

// The store checks the name, and words the refusal.
const named = z.strictObject({ name: z.string().max(20_000) });

export function keyHandlers(keys: KeyBook): Handlers<keyof KeyRequests> {
  return {
    listKeys: { payload: noPayload, run: () => keys.list() },
    addKey: {
      payload: named.extend({ phones: z.array(phoneName).min(1).optional(), readOnly: z.boolean().optional() }),
      run: (key) => keys.add(key),
    },
    revokeKey: { payload: named, run: ({ name }) => keys.revoke(name) },
  };
}
