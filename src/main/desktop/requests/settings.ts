import { z } from 'zod';
import type { Owner } from '../../owner/owner.ts';
import { anyJson, request } from '../ipc.ts';
import { POLICY_KEYS } from '../settings-view.ts';

const secretName = z.string().min(1).max(200);

export function settingsRequests({ changes, secrets, knownApps }: Owner) {
  return {
    // The service holds the value to the setting's own schema, and words the refusal.
    changePolicy: request(
      z.strictObject({ key: z.string().pipe(z.enum(POLICY_KEYS)), value: anyJson.optional() }),
      ({ key, value }) => changes.changePolicy(key, value),
    ),
    listApps: knownApps,
    listSecrets: () => secrets.list(),
    setSecret: request(z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }), ({ name, value }) =>
      changes.setSecret(name, value),
    ),
    deleteSecret: request(z.strictObject({ name: secretName }), ({ name }) => changes.deleteSecret(name)),
  };
}
