import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Keychain, type Keytar } from './keychain.ts';
import { environmentNameFor, SecretStore, withoutSecrets } from './secret-store.ts';

const ENVIRONMENT = { IOS_MCP_SECRET_ICLOUD_PASSWORD: 'from the environment', IOS_MCP_SECRET_EMPTY: '' };

describe('with the real keychain, which `npm test` provides', () => {
  it('stores, prefers, lists and deletes a secret under the service ios-mcp', async () => {
    const ref = `test-${randomUUID()}`;
    const store = new SecretStore({ [environmentNameFor(ref)]: 'fallback' });
    await store.set(ref, 'pässwörd 🔑');
    onTestFinished(async () => void (await store.delete(ref)));
    const listed = async (): Promise<unknown[]> => (await store.list()).filter(({ name }) => name === ref);

    expect(await (await import('keytar')).default.getPassword('ios-mcp', ref)).toBe('pässwörd 🔑');
    expect(await store.get(ref)).toBe('pässwörd 🔑');
    expect(await listed()).toEqual([{ name: ref, source: 'keychain' }]);

    expect([await store.delete(ref), await store.delete(ref)]).toEqual([true, false]);
    expect(await store.get(ref)).toBe('fallback');
    expect(await listed()).toEqual([{ name: ref, source: 'environment' }]);
  });
});

describe('with no keychain', () => {
  const store = new SecretStore(ENVIRONMENT, new Keychain(() => Promise.reject(new Error('no libsecret'))));

  it('falls through to the environment', async () => {
    expect(await store.get('icloud-password')).toBe('from the environment');
    expect([await store.get('empty'), await store.get('other')]).toEqual([undefined, undefined]);
    expect(await store.list()).toEqual([{ name: 'icloud-password', source: 'environment' }]);
    expect(await store.delete('icloud-password')).toBe(false);
  });

  it('says how to use the environment, without repeating the value', async () => {
    const failure = String(await store.set('bank.pin', '482113').catch((error: unknown) => error));
    expect(failure).toMatch(/no libsecret.*IOS_MCP_SECRET_BANK_PIN/);
    expect(failure).not.toContain('482113');
  });

  it('refuses an empty value and a name that is no name', async () => {
    await expect(store.set('pin', '')).rejects.toThrow('empty');
    await expect(store.set('my pin', 'x')).rejects.toThrow('letters, digits');
  });
});

it('gives up on a silent keychain, and asks again only once it has answered', async () => {
  let answer = (_: string): void => undefined;
  const getPassword = vi.fn().mockReturnValue(
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const store = new SecretStore(ENVIRONMENT, new Keychain(async () => ({ getPassword }) as unknown as Keytar, 20));

  expect(await store.get('icloud-password')).toBe('from the environment');
  await expect(store.get('other')).rejects.toThrow('did not answer');
  expect(getPassword).toHaveBeenCalledTimes(1);

  answer('unlocked');
  await expect.poll(() => store.get('icloud-password')).toBe('unlocked');
});

it('keeps secrets, in any letter case, and an agent’s key from child processes', () => {
  const kept = { PATH: '/bin', IOS_MCP_SECRETS: '{}' };
  expect(withoutSecrets({ ...kept, ...ENVIRONMENT, ios_mcp_secret_pin: '1', TAPWARDEN_KEY: 'k' })).toEqual(kept);
});
