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
const tie = z.strictObject({
  secret: secretName,
  kind: z.enum(['apps', 'sites']),
  place: z.string().max(300),
  isTied: z.boolean(),
});

export function settingsRequests({ changes, places, knownApps }: Owner) {
  return {
    // The service holds the value to the setting's own schema, and words the refusal.
    changePolicy: request(z.strictObject({ edits: z.array(edit).min(1) }), ({ edits }) =>
      changes.changePolicy(...edits),
    ),
    listApps: knownApps,
    acceptOffer: request(z.strictObject({ id: z.string().max(200), at: z.int().min(0) }), ({ id, at }) =>
      places.acceptOffer(id, at),
    ),
    listSecrets: () => places.secrets(),
    changeTie: request(tie, (edit) => places.changeTie(edit)),
    setSecret: request(z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }), ({ name, value }) =>
      changes.setSecret(name, value),
    ),
    deleteSecret: request(z.strictObject({ name: secretName }), ({ name }) => changes.deleteSecret(name)),
  };
}
