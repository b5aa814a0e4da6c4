import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import type { Row } from '../../screen/row.ts';
import { clip, quote } from '../../screen/text.ts';
import { describe } from '../../session/output/targets.ts';
import { isRedacted } from '../targets/sought.ts';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';

export const readValue = defineTool({
  name: 'phone_read_value',
  effect: 'read',
  summary: 'Read a value',
  description: [
    "Read a target's full value, behind its preview.",
    'Says whether it is complete. Refuses secure fields.',
  ],
  arguments: z.strictObject({ ...targetArguments, max_chars: z.int().min(1).max(65_536).optional() }),
  asked: (args, quoted) => `Read the value of ${targetName(args, quoted)}`,
  prepare: ({ max_chars: most = 8192, ...args }) => {
    const target = requiredTarget(args);
    return async (reading) => {
      const { row } = reading.targets.find(target, await reading.look());
      if (row.secure) {
        throw new Refusal('not_supported', `${describe(row)} is a secure field.`, 'Its value is never read out.');
      }
      return { text: fullValue(row, most) };
    };
  },
});

function fullValue(row: Row, most: number): string {
  // A row leaves out a value that repeats its label, and some text is only a label.
  const value = row.value ?? row.members.find(({ kind }) => kind === row.kind)?.value;
  const text = value ?? row.label;
  if (text === undefined) return `complete=true\n${describe(row)} has no value`;
  const shown = clip(text, most);
  const notices = [
    shown.length < text.length && `notice: these are the first ${most} characters; raise max_chars.`,
    row.valueCut && 'notice: iOS gives only the first 512 characters of a field.',
    isRedacted(text) && 'notice: private text in it is redacted.',
  ].filter(Boolean);
  const name = value === undefined ? 'label' : 'value';
  return [`complete=${notices.length === 0}`, ...notices, `${name}=${quote(shown)}`].join('\n');
}
