/** Holds the token of an agent's key. */
export const KEY_VARIABLE = 'TAPWARDEN_KEY';

/** Checked here and not by Commander, whose error would repeat the token. An empty one must not mean no key. */
export function tokenOf(key: string | undefined): string | undefined {
  const token = key?.trim();
  if (token === undefined || /^[\w-]{32,}$/.test(token)) return token;
  throw new Error('That is no key. `tapwarden key add NAME` prints one.');
}
