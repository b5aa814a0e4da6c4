import { z } from 'zod';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { type Handlers, noPayload } from '../ipc.ts';
import { POLICY_KEYS } from '../settings-view.ts';

type Names = 'changePolicy' | 'listApps' | 'listSecrets' | 'setSecret' | 'deleteSecret';

const policyKey = z.enum(POLICY_KEYS);
const secretName = z.string().min(1).max(200);

export function settingsHandlers(owner: OwnerApi): Handlers<Names> {
  return {
    changePolicy: {
      // The owner API holds the value to the setting's own schema, and words the refusal.
      payload: z.strictObject({ key: policyKey, value: z.json().optional() }),
      run: ({ key, value }) => owner.changePolicy(policyKey.parse(key), value),
    },
    listApps: { payload: noPayload, run: () => owner.knownApps() },
    listSecrets: { payload: noPayload, run: () => owner.secretNames() },
    setSecret: {
      payload: z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }),
      run: ({ name, value }) => owner.setSecret(name, value),
    },
    deleteSecret: { payload: z.strictObject({ name: secretName }), run: ({ name }) => owner.deleteSecret(name) },
  };
}
