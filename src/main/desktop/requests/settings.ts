import { z } from 'zod';
import { secretName, settingEdit, tieEdit } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { request } from '../ipc.ts';
import { POLICY_KEYS } from '../settings-view.ts';

const edit = settingEdit.refine(({ path: [key] }) => POLICY_KEYS.some((each) => each === key), { path: ['path'] });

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
    changeTie: request(tieEdit, (edit) => places.changeTie(edit)),
    setSecret: request(z.strictObject({ name: secretName, value: z.string().min(1).max(20_000) }), ({ name, value }) =>
      changes.setSecret(name, value),
    ),
    deleteSecret: request(z.strictObject({ name: secretName }), ({ name }) => changes.deleteSecret(name)),
  };
}
