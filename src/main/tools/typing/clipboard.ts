import { z } from 'zod';
import { MAX_TYPED_CHARACTERS } from '../../../preload/contract/bridge.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { invalid } from '../../refusal.ts';
import { clip, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult, InputResult } from '../../session/input/action-state.ts';
import { defineTool } from '../tool.ts';

export const clipboard = defineTool({
  name: 'phone_clipboard',
  kind: 'input',
  summary: 'Use the clipboard',
  description: ['Use the clipboard.'],
  details: ['Getting what you did not set needs approval.'],
  arguments: z.strictObject({ action: z.enum(['get', 'set']), text: z.string().max(MAX_TYPED_CHARACTERS).optional() }),
  asked: ({ action }) => `${action === 'set' ? 'Set' : 'Read'} the clipboard`,
  prepare: ({ action, text: given }) => {
    // Empty text can be meant only for "set".
    const text = action === 'get' && given === '' ? undefined : given;
    if ((action === 'set') !== (text !== undefined)) throw invalid('`text` goes with action "set", and only with it.');
    return (phone) => {
      phone.assertSupported('clipboard');
      return text === undefined ? get(phone) : set(phone, text);
    };
  },
});

async function set(phone: InputContext, text: string): Promise<ActionResult> {
  phone.cache.clipboard = undefined;
  const { outcome } = await phone.perform(({ raw }) => ({
    inputs: [{ type: 'clipboard', text, frontApp: raw.app ?? HOME_SCREEN }],
    verb: 'Set',
    object: 'the clipboard',
    agentText: text,
  }));
  const check = outcome === 'unknown' ? undefined : await read(phone, true);
  if (!check || check.outcome === 'unknown') return { outcome: 'unknown' };
  if (check.clipboard !== text)
    return { outcome: 'no_effect', notes: ['The clipboard does not read back as that text.'] };
  phone.cache.clipboard = { clientId: phone.clientId, text };
  return { outcome: 'applied' };
}

async function get(phone: InputContext): Promise<ActionResult> {
  const { cache } = phone;
  const own = cache.clipboard?.clientId === phone.clientId ? cache.clipboard : undefined;
  let result = await read(phone, own !== undefined);
  // The person may have copied something since. That is withheld until they say yes.
  if (own && result.clipboard !== undefined && result.clipboard !== own.text) {
    cache.clipboard = undefined;
    result = await read(phone, false);
  }
  if (result.clipboard === undefined) return { outcome: result.outcome === 'unknown' ? 'unknown' : 'no_effect' };
  const text = result.clipboard === own?.text ? phone.redact(own.text) : phone.redactRead(result.clipboard);
  const shown = clip(text, MAX_TYPED_CHARACTERS);
  const cut = shown !== text ? [`Only the first ${MAX_TYPED_CHARACTERS} characters are shown.`] : [];
  return { outcome: 'applied', notes: [`The clipboard holds ${quote(shown)}`, ...cut] };
}

function read(phone: InputContext, ownsClipboard: boolean): Promise<InputResult> {
  return phone.perform(({ raw }) => ({
    inputs: [{ type: 'clipboard', frontApp: raw.app ?? HOME_SCREEN }],
    verb: 'Read',
    object: 'the clipboard',
    ownsClipboard,
  }));
}
