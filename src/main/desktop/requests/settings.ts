import { z } from 'zod';
import { anyJson } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { request } from '../ipc.ts';
import { POLICY_KEYS } from '../settings-view.ts';

const edit = z.strictObject({
  path: z.array(z.string()).refine(([key]) => POLICY_KEYS.some((each) => each === key)),
  value: anyJson.optional(),
  add: anyJson.optional(),
  remove: z.string().optional(),
});
const secretName = z.string().min(1).max(200);

export function settingsRequests({ changes, secrets, knownApps }: Owner) {
  return {
    // The service holds the value to the setting's own schema, and words the refusal.
    changePolicy: request(z.strictObject({ edits: z.array(edit).min(1) }), ({ edits }) =>
      changes.changePolicy(...edits),
    ),
    listApps: knownApps,
    listSecrets: () => secrets.list(),
    setSecret: request(z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }), ({ name, value }) =>
      changes.setSecret(name, value),
    ),
    deleteSecret: request(z.strictObject({ name: secretName }), ({ name }) => changes.deleteSecret(name)),
  };
}
