import { z } from 'zod';
import { MAX_TYPED_CHARACTERS } from '../../../preload/contract/bridge.ts';
import { invalid } from '../../refusal.ts';
import { optionalTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { GRAPHEMES_PER } from './keys.ts';
import { Replacer } from './replacing.ts';
import { TextPrivacy } from './text-privacy.ts';
import { Typist } from './typing.ts';

/** XCTest reads some of these as Enter, Escape or an arrow, which the gate would not see. */
const UNTYPEABLE = /(?![\n\b])[\p{Cc}\p{Cs}\uF700-\uF747]/u;

export const type = defineTool({
  name: 'phone_type',
  secondName: 'ios_type',
  kind: 'input',
  continuable: true,
  hidesText: true,
  summary: 'Type text',
  description: ['Type into a target or the focused field. replace: old text to change. submit presses Return.'],
  details: ['clear empties it first. A newline presses Return too. The text is read back.'],
  arguments: z.strictObject({
    text: z.string().max(MAX_TYPED_CHARACTERS),
    ...targetArguments,
    clear: z.boolean().optional(),
    replace: z.string().min(1).max(GRAPHEMES_PER.block).optional(),
    submit: z.boolean().optional(),
  }),
  // The text may have been meant for a secure field.
  asked: (args, quoted) => `Type into ${targetName(args, quoted, 'the focused field')}`,
  prepare: ({ text: given, clear, submit, replace: old, ...args }) => {
    const target = optionalTarget(args, true);
    const text = given.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
    if (UNTYPEABLE.test(text)) throw invalid('`text` holds a control character other than a newline or a backspace.');
    if (old !== undefined) {
      if (clear || submit || /[\n\b]/.test(text))
        throw invalid(
          '`replace` goes with neither `clear` nor `submit`, nor a newline or backspace in `text`.',
          'Without `replace`, text goes at the end of the field.',
        );
      return async (phone) => {
        const result = await new Replacer(phone, { target, old, text }).run();
        // It has refused any field that is not plain.
        phone.logArgument('text', text);
        return result;
      };
    }
    if (!text && !clear && !submit) throw invalid('`text` is empty, and there is nothing to clear or submit.');
    return async (phone) => {
      const privacy = new TextPrivacy(phone, text);
      const result = await new Typist(phone, {
        text,
        target,
        clear,
        submit,
        graphemesPer: GRAPHEMES_PER,
        name: (field) => privacy.name(field),
        terms: (field) => {
          privacy.aimAt(field);
          const before = clear ? '' : (field?.value ?? '');
          return field?.secure ? {} : { typing: { before, text }, agentText: privacy.shown };
        },
        onTyped: (field) => privacy.typedInto(field),
      }).run();
      if (result.outcome === 'applied') privacy.finish();
      return result;
    };
  },
});
