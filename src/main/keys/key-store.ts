import { hash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import { CredentialFile } from '../config/credential-file.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,59}$/u;
const RESERVED = /^(person|you|tapwarden)$/i;

const storedKey = z.object({
  name: z.string(),
  sha256: z.string(),
  phones: z.array(z.string()).optional(),
  readOnly: z.boolean().optional(),
  createdAt: z.number(),
});
type StoredKey = z.infer<typeof storedKey>;

/** The keys by which agents prove who they are. Only hashes are kept: a token is 256 random bits, so a plain hash is enough. */
export class KeyStore extends CredentialFile<StoredKey> {
  constructor(home: string) {
    super(home, 'key', storedKey, ({ sha256 }) => sha256);
  }

  list(): AgentKey[] {
    return this.read().map(withoutHash);
  }

  find(token: string): AgentKey | undefined {
    const sha256 = hash('sha256', token);
    const key = this.valid().find((each) => each.sha256 === sha256);
    return key && withoutHash(key);
  }

  /** Answers with the token, which cannot be had again. */
  add({ name, phones, readOnly }: NewKey): string {
    if (!NAME.test(name) || name !== name.trim())
      throw new Error('A key’s name is up to 60 letters, digits, spaces, dots, dashes and underscores.');
    if (RESERVED.test(name)) throw new Error(`The log uses “${name}” for you or for Tapwarden. Choose another name.`);
    const token = `twk_${randomBytes(32).toString('base64url')}`;
    this.change((keys) => {
      if (keys.some((key) => key.name.toLowerCase() === name.toLowerCase()))
        throw new Error(`There is a key named “${name}” already. Revoke it first, or choose another name.`);
      keys.push({ name, sha256: hash('sha256', token), phones, readOnly, createdAt: Date.now() });
    });
    return token;
  }
}

function withoutHash({ sha256: _, ...key }: StoredKey): AgentKey {
  return key;
}
