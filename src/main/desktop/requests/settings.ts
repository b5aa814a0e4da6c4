import { z } from 'zod';
import type { OwnerDesk } from '../../host/owner-desk.ts';
import { type Handlers, noPayload } from '../ipc.ts';
import { POLICY_KEYS } from '../settings-view.ts';

type Names = 'changePolicy' | 'listSecrets' | 'setSecret' | 'deleteSecret';

const policyKey = z.enum(POLICY_KEYS);
const secretName = z.string().min(1).max(200);

export function settingsHandlers(desk: OwnerDesk): Handlers<Names> {
  return {
    changePolicy: {
      // The desk holds the value to the setting's own schema, and words the refusal.
      payload: z.strictObject({ key: policyKey, value: z.json().optional() }),
      run: ({ key, value }) => desk.changePolicy(policyKey.parse(key), value),
    },
    listSecrets: { payload: noPayload, run: () => desk.secretNames() },
    setSecret: {
      payload: z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }),
      run: ({ name, value }) => desk.setSecret(name, value),
    },
    deleteSecret: { payload: z.strictObject({ name: secretName }), run: ({ name }) => desk.deleteSecret(name) },
  };
}
