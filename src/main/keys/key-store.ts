import { hash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { AgentKey, NewKey } from '../../preload/contract/keys.ts';
import { CredentialFile } from '../config/credential-file.ts';
import { messageOf } from '../refusal.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,59}$/u;
const RESERVED = /^(person|you|tapwarden)$/i;

const storedKey = z.object({
  name: z.string(),
  sha256: z.string(),
  phones: z.array(z.string()).optional(),
  phoneIds: z.array(z.string()).optional(),
  readOnly: z.boolean().optional(),
  createdAt: z.number(),
});
type StoredKey = z.infer<typeof storedKey>;
type Phones = { name: string; id: string }[];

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

  holds({ name, createdAt }: AgentKey): boolean {
    return this.valid().some((each) => each.name === name && each.createdAt === createdAt);
  }

  /** A key from an earlier release, or for a `default` that was not saved, has only names. It is tied to their phones once. */
  tieToPhones(phones: Phones, warn: (message: string) => void): void {
    if (!this.valid().some((key) => !key.phoneIds && idsOf(key, phones))) return;
    try {
      this.change((keys) => {
        for (const key of keys) key.phoneIds ??= idsOf(key, phones);
      });
    } catch (error) {
      warn(`A key reaches no phone until keys.json can be written: ${messageOf(error)}`);
    }
  }

  /** Answers with the token, which cannot be had again. */
  add(key: NewKey, phones: Phones = []): string {
    const { name } = key;
    if (!NAME.test(name) || name !== name.trim())
      throw new Error('A key’s name is up to 60 letters, digits, spaces, dots, dashes and underscores.');
    if (RESERVED.test(name)) throw new Error(`The log uses “${name}” for you or for Tapwarden. Choose another name.`);
    const token = `twk_${randomBytes(32).toString('base64url')}`;
    this.change((keys) => {
      if (keys.some((each) => each.name.toLowerCase() === name.toLowerCase()))
        throw new Error(`There is a key named “${name}” already. Revoke it first, or choose another name.`);
      keys.push({ ...key, sha256: hash('sha256', token), phoneIds: idsOf(key, phones), createdAt: Date.now() });
    });
    return token;
  }
}

function idsOf({ phones: names = [] }: NewKey, phones: Phones): string[] | undefined {
  const ids = names.flatMap((wanted) => phones.find(({ name }) => name === wanted)?.id ?? []);
  return ids.length > 0 ? ids : undefined;
}

function withoutHash({ sha256: _, ...key }: StoredKey): AgentKey {
  return key;
}
