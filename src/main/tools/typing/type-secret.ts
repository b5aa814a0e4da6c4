import { z } from 'zod';
import type { Reason } from '../../policy/concern.ts';
import { Refusal } from '../../refusal.ts';
import { aimAt } from '../../screen/hit-test.ts';
import { keypadOf } from '../../screen/keypad.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import { optionalTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { fieldsOn, focusedField, isAddressBar, isOnWebPage } from './fields.ts';
import { Typist } from './typing.ts';

/** A host's name has at most 253 characters, and its end says whose it is. */
const LONGEST_SITE = 300;

export const typeSecret = defineTool({
  name: 'phone_type_secret',
  secondName: 'ios_type_secret',
  kind: 'input',
  continuable: true,
  summary: 'Type a secret',
  description: [
    'Type a password or PIN that the owner stored, by its reference.',
    'You never see the value. Works on PIN pads too. An unknown reference lists this app’s.',
  ],
  arguments: z.strictObject({
    secret_ref: z.string().min(1).max(200),
    ...targetArguments,
    submit: z.boolean().optional(),
  }),
  asked: (args, quoted) =>
    `Type the secret ${quoted(args.secret_ref)} into ${targetName(args, quoted, 'the focused field')}`,
  prepare: ({ secret_ref: ref, submit, ...args }) => {
    const target = optionalTarget(args);
    const name = `the secret ${curlyQuoted(ref)}`;
    return async (phone) => {
      phone.assertSupported('secrets');
      const start = await phone.current();
      phone.secrets.assertAllowedIn(ref, start.view.app);
      const secret = await phone.secrets.get(ref, start.view.app, phone.signal);
      if (/\p{Cc}/u.test(secret)) throw unsupported('The secret holds a line break or another control character.');
      if (!target && !focusedField(start) && keypadOf(start.view)) return tapOnPad(phone, { ref, secret, name });

      return new Typist(phone, {
        text: secret,
        target,
        submit,
        // One character at a time, so that none can follow a stolen focus into another field.
        graphemesPer: { chunk: 1, block: 32 },
        name: (field, { view }) => {
          const site = siteOf(field, view);
          return site ? `${name} (at ${site})` : name;
        },
        terms: (field, { view }, isFocusUnreported) => {
          phone.secrets.assertAllowedIn(ref, view.app);
          if (!field && fieldsOn(view).length === 0)
            throw unsupported('The focused field is not in the tree, so the focus cannot be verified.');
          return { secretRisk: riskOf(field, view, isFocusUnreported) };
        },
        isSecret: true,
      }).run();
    };
  },
});

function riskOf(field: Row | undefined, screen: Screen, isFocusUnreported: boolean): Reason | undefined {
  const site = siteOf(field, screen);
  const isShown = field !== undefined && !field.secure;
  if (site) {
    const into = isShown && isField(field) ? ', into a field that shows its text' : '';
    return {
      key: `${into ? 'shown' : 'hidden'} ${site}`,
      because: `the secret would go to a web page at ${site}${into}`,
    };
  }
  if (isShown) return { key: 'shown', because: 'the secret would go into a field that shows its text' };
  const because = 'the phone does not say which field the secret would go into';
  return isFocusUnreported ? { key: 'unfocused', because } : undefined;
}

/** Nothing outside a web page. With no field to go by, any of the screen's may be the one. */
function siteOf(field: Row | undefined, screen: Screen): string | undefined {
  if (!(field ? [field] : fieldsOn(screen)).some(isOnWebPage)) return undefined;
  const address = screen.rows.find((row) => row.value && isAddressBar(row))?.value;
  return address ? curlyQuoted(address, LONGEST_SITE) : 'an address that is not shown';
}

/** Each digit is found afresh, so that a pad which closes early does not pass the rest to the next screen. */
async function tapOnPad(
  phone: InputContext,
  { ref, secret, name }: Record<'ref' | 'secret' | 'name', string>,
): Promise<ActionResult> {
  if (!/^\d+$/.test(secret)) throw unsupported('The screen shows a PIN pad, and the secret is not all digits.');
  let sawEffect = false;
  for (const digit of secret) {
    const { outcome } = await phone.perform((scene) => {
      phone.secrets.assertAllowedIn(ref, scene.view.app);
      const row = keypadOf(scene.view)?.[Number(digit)];
      const at = row && !row.hidden && row.enabled !== false ? aimAt(row, scene.raw) : undefined;
      // The usual refusals name the row, which here is a digit of the secret.
      if (!at || 'cover' in at)
        throw new Refusal('element_stale', 'The PIN pad is gone or covered, so tapping stopped.', 'Read the screen.');
      return {
        inputs: [{ type: 'tap', at: at.point }],
        verb: 'Tap',
        object: `${name} on the PIN pad`,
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
