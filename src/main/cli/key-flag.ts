import { Option } from 'commander';
import { KEY_VARIABLE } from '../secrets/secret-store.ts';

export const keyOption = (): Option => new Option('--key <token>', 'from `tapwarden key add`').env(KEY_VARIABLE);

/** Checked here and not by Commander, whose error would repeat the token. An empty one must not mean no key. */
export function tokenOf(key: string | undefined): string | undefined {
  const token = key?.trim();
  if (token === undefined || /^[\w-]{32,}$/.test(token)) return token;
  throw new Error('That is no key. `tapwarden key add NAME` prints one.');
}
