import { Refusal } from '../refusal.ts';
import { environmentNameFor, type SecretStore } from '../secrets/secret-store.ts';
import type { Credentials } from './server.ts';

const KEY_NAME = /(key|token|secret|password)$/i;
/** Hiding a shorter value would also change the ordinary words of an error. */
const SHORTEST_KEY = 8;

/** The secret with this reference, which holds `user:key`. No error holds any of it. */
export function credentialsFrom(secrets: Pick<SecretStore, 'get'>, ref: string | undefined): Credentials {
  return async () => {
    if (ref === undefined) return undefined;
    const login = (await secrets.get(ref))?.trim();
    if (login && /^[^:]*:./.test(login)) return login;
    throw new Refusal(
      'secret_not_found',
      login ? 'The lab’s credentials are not written as user:key.' : 'The lab’s credentials are not stored.',
      `The owner can store user:key with \`tapwarden secret set ${ref}\`, or in ${environmentNameFor(ref)}.`,
    );
  };
}

/** Some labs take their key as a capability, and a grid quotes the capabilities when it has no phone to match. */
export function keysAmong(capabilities: object): string[] {
  return Object.entries(capabilities).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === 'string') return KEY_NAME.test(name) && value.length >= SHORTEST_KEY ? value : [];
    return value && typeof value === 'object' ? keysAmong(value) : [];
  });
}
