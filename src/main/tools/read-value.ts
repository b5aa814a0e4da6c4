import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { clip, quote } from '../screen/text.ts';
import { describe } from '../session/targets.ts';
import { requiredTarget, targetArguments } from './target.ts';
import { defineTool } from './tool.ts';

export const readValue = defineTool({
  name: 'phone_read_value',
  effect: 'read',
  summary: 'Read a value',
  description: [
    "Read a target's full value, behind its preview.",
    'Says whether it is complete. Refuses secure fields.',
  ],
  arguments: z.strictObject({ ...targetArguments, max_chars: z.int().min(1).max(65_536).optional() }),
  prepare: ({ max_chars: most = 8192, ...args }) => {
    const target = requiredTarget(args);
    return async (reading) => {
      const { row } = reading.targets.find(target, await reading.look());
      if (row.secure)
        throw new Refusal('not_supported', `${describe(row)} is a secure field.`, 'Its value is never read out.');
      const value = row.value ?? row.members.find((member) => member.value !== undefined)?.value ?? row.label;
      if (value === undefined) return { text: `complete=true ${describe(row)} has no value` };
      const shown = clip(value, most);
      const notices = [
        ...(shown.length < value.length
          ? [`notice: ${shown.length} of ${value.length} characters; raise max_chars.`]
          : []),
        ...(row.valueCut ? ['notice: iOS gives only the first 512 characters of a field.'] : []),
      ];
      return { text: [`complete=${notices.length === 0}`, ...notices, `value=${quote(shown)}`].join('\n') };
    };
  },
});
