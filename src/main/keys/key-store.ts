import { hash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import { ListFile } from '../config/list-file.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,59}$/u;
const RESERVED = /^(person|you|tapwarden)$/i;
const IF_DAMAGED = 'so no key works. Delete it and add them again.';

const storedKey = z.object({
  name: z.string(),
  sha256: z.string(),
  phones: z.array(z.string()).optional(),
  readOnly: z.boolean().optional(),
  createdAt: z.number(),
});
type StoredKey = z.infer<typeof storedKey>;

/**
 * The keys by which agents prove who they are. Only hashes are kept: a token is 256 random bits, so a plain hash is enough.
 * The file is read at each use, so that a key revoked from the command line stops working at once.
 */
export class KeyStore {
  private readonly file: ListFile<StoredKey>;

  constructor(home: string) {
    this.file = new ListFile(join(home, 'keys.json'), 'keys', storedKey, IF_DAMAGED);
  }

  list(): AgentKey[] {
    return this.file.read().map(withoutHash);
  }

  find(token: string): AgentKey | undefined {
    const sha256 = hash('sha256', token);
    const key = this.file.readOrEmpty().find((each) => each.sha256 === sha256);
    return key && withoutHash(key);
  }

  /** Answers with the token, which cannot be had again. */
  add({ name, phones, readOnly }: NewKey): string {
    if (!NAME.test(name) || name !== name.trim())
      throw new Error('A key’s name is up to 60 letters, digits, spaces, dots, dashes and underscores.');
    if (RESERVED.test(name)) throw new Error(`The log uses “${name}” for you or for Tapwarden. Choose another name.`);
    const keys = this.file.read();
    if (keys.some((key) => key.name.toLowerCase() === name.toLowerCase()))
      throw new Error(`There is a key named “${name}” already. Revoke it first, or choose another name.`);
    const token = `twk_${randomBytes(32).toString('base64url')}`;
    this.file.write([...keys, { name, sha256: hash('sha256', token), phones, readOnly, createdAt: Date.now() }]);
    return token;
  }

  revoke(name: string): void {
    const keys = this.file.read();
    const kept = keys.filter((key) => key.name.toLowerCase() !== name.toLowerCase());
    if (kept.length === keys.length) throw new Error(`No key is named “${name}”.`);
    this.file.write(kept);
  }
}

function withoutHash({ sha256: _, ...key }: StoredKey): AgentKey {
  return key;
}
