import { z } from 'zod';
import { typesOnPage } from '../../policy/destinations.ts';
import { Refusal } from '../../refusal.ts';
import { aimAt } from '../../screen/hit-test.ts';
import { keypadOf } from '../../screen/keypad.ts';
import type { Row } from '../../screen/row.ts';
import { isOnWebPage } from '../../screen/site.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { SecretPlace } from '../../session/contexts/typeable-secrets.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { SecretUse } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { UNKNOWN_SITE } from '../../sites/hosts.ts';
import { optionalTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { fieldsOn, focusedField } from './fields.ts';
import { Typist } from './typing.ts';

const UNFOCUSED = { key: 'unfocused', because: 'the phone does not say which field the secret would go into' };

export const typeSecret = defineTool({
  name: 'phone_type_secret',
  secondName: 'ios_type_secret',
  kind: 'input',
  continuable: true,
  summary: 'Type a secret',
  description: ['Type a stored password or PIN, or a hidden [code-1] as code-1.'],
  details: ['You never see the value. Works on PIN pads too. An unknown reference lists this app’s.'],
  arguments: z.strictObject({
    secret_ref: z.string().min(1).max(200),
    ...targetArguments,
    submit: z.boolean().optional(),
  }),
  asked: (args, quoted) =>
    `Type the secret ${quoted(args.secret_ref)} into ${targetName(args, quoted, 'the focused field')}`,
  prepare: ({ secret_ref: ref, submit, ...args }) => {
    const target = optionalTarget(args, true);
    return async (phone) => {
      phone.assertSupported('secrets');
      const start = await phone.current();
      const entered = await lookUp(ref, start, phone);
      const { secret, name, useIn } = entered;
      if (/\p{Cc}/u.test(secret)) throw unsupported('The secret holds a line break or another control character.');
      if (!target && !focusedField(start) && keypadOf(start.view)) return tapOnPad(phone, entered);

      return new Typist(phone, {
        text: secret,
        target,
        submit,
        // One character at a time, so that none can follow a stolen focus into another field.
        graphemesPer: { chunk: 1, block: 32 },
        name: (field, scene) => {
          const { site } = placeOf(field, scene);
          return site ? `${name} (at ${site === UNKNOWN_SITE ? 'an unknown site' : `“${site}”`})` : name;
        },
        terms: (field, scene, isFocusUnreported) => {
          const secretUse = useIn(placeOf(field, scene));
          if (!field && fieldsOn(scene.view).length === 0)
            throw unsupported('The focused field is not in the tree, so the focus cannot be verified.');
          // Few pages report the focus, and a stray character stays with the site that gets the rest.
          return { secretUse, secretRisk: isFocusUnreported && !secretUse.site ? UNFOCUSED : undefined };
        },
        isSecret: true,
      }).run();
    };
  },
});

/** A stored secret, or a one-time code. */
interface Entered {
  secret: string;
  name: string;
  useIn(place: SecretPlace): SecretUse;
}

async function lookUp(ref: string, { raw }: Scene, phone: InputContext): Promise<Entered> {
  const { secrets, signal } = phone;
  const code = await secrets.codeNamed(ref, signal);
  if (code && phone.isInScope(code.from.app)) {
    const useIn = (place: SecretPlace): SecretUse => ({ ...place, ref, isTiedHere: false, codeFrom: code.from });
    return { secret: code.value, name: `the one-time code from ${code.from.name}`, useIn };
  }
  const secret = await secrets.get(ref, raw, signal);
  return { secret, name: `the secret ${curlyQuoted(ref)}`, useIn: (place) => secrets.useIn(ref, place) };
}

/** With no field to go by, any of the screen's may be the one. */
function placeOf(field: Row | undefined, { raw }: Scene): SecretPlace {
  const isPage = typesOnPage({ screen: raw, target: field });
  const fields = field ? [field] : fieldsOn(raw).filter(({ anchor }) => !isPage || isOnWebPage(anchor));
  return { app: raw.app, site: isPage ? raw.site : undefined, isShown: fields.some(({ secure }) => !secure) };
}

/** Each digit is found afresh, so that a pad which closes early does not pass the rest to the next screen. */
async function tapOnPad(phone: InputContext, { secret, name, useIn }: Entered): Promise<ActionResult> {
  if (!/^\d+$/.test(secret)) throw unsupported('The screen shows a PIN pad, and the secret is not all digits.');
  let sawEffect = false;
  for (const digit of secret) {
    const { outcome } = await phone.perform((scene) => {
      const row = keypadOf(scene.view)?.[Number(digit)];
      const at = row && !row.hidden && row.enabled !== false ? aimAt(row, scene.raw) : undefined;
      // The usual refusals name the row, which here is a digit of the secret.
      if (!row || !at || 'cover' in at)
        throw new Refusal('element_stale', 'The PIN pad is gone or covered, so tapping stopped.', 'Read the screen.');
      const { app, site } = scene.raw;
      return {
        inputs: [{ type: 'tap', at: at.point }],
        verb: 'Tap',
        object: `${name} on the PIN pad`,
        secretUse: useIn({ app, site: isOnWebPage(row.anchor) ? site : undefined, isShown: false }),
        secretRisk: { key: 'pad', because: 'the secret would be tapped on a PIN pad' },
        covert: true,
        secret: { value: secret },
      };
    }, 'part of the PIN is entered');
    if (outcome === 'unknown') return { outcome };
    sawEffect ||= outcome === 'applied';
  }
  return { outcome: sawEffect ? 'applied' : 'no_effect' };
}

function unsupported(message: string): Refusal {
  return new Refusal('not_supported', message, 'Use phone_ask_human.');
}
