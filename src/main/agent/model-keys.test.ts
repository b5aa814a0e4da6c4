import { expect, it } from 'vitest';
import { Keychain, type Keytar } from '../secrets/keychain.ts';
import { SecretStore } from '../secrets/secret-store.ts';
import { ModelKeys } from './model-keys.ts';

function emptyKeychain(): Keychain {
  const items: { service: string; account: string; password: string }[] = [];
  const under = (name: string) => items.filter(({ service }) => service === name);
  const keytar: Partial<Keytar> = {
    setPassword: async (service, account, password) => void items.push({ service, account, password }),
    getPassword: async (service, name) => under(service).find(({ account }) => account === name)?.password ?? null,
    findCredentials: async (service) => under(service),
  };
  return new Keychain(async () => keytar as Keytar);
}

it('keeps a stored key for its own server, and out of the secrets that agents type', async () => {
  const keychain = emptyKeychain();
  const environment = { OPENAI_API_KEY: 'from-a-variable' };
  const [keys, secrets] = [new ModelKeys(environment, keychain), new SecretStore(environment, keychain)];
  const server = { provider: 'openai', baseUrl: 'http://127.0.0.1:1/v1' } as const;
  await keys.set(server, 'stored');

  expect(await keys.find(server)).toEqual({ key: 'stored', source: 'keychain' });
  expect((await keys.find({ ...server, baseUrl: 'http://127.0.0.1:2/v1' }))?.source).toBe('OPENAI_API_KEY');
  expect(await keys.find({ ...server, provider: 'openai-compatible' })).toBeUndefined();
  expect(await secrets.list()).toEqual([]);
  for (const ref of ['openai http://127.0.0.1:1', 'OPENAI_API_KEY']) expect(await secrets.get(ref)).toBeUndefined();
});
