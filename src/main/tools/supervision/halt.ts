import { z } from 'zod';
import { agentNamed } from '../../audit/open-entry.ts';
import { ellipsize } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

const LONGEST_REASON = 500;

export const halt = defineTool({
  name: 'phone_halt',
  secondName: 'ios_halt',
  kind: 'immediate',
  needsNoTask: true,
  changesState: true,
  recordsItself: true,
  summary: 'Asked to halt',
  description: ['Stop all input if something looks wrong.'],
  details: ['Only a person can resume. all halts every phone.'],
  // A halt is never refused for its reason, however long or missing.
  arguments: z.strictObject({ reason: z.string().optional(), all: z.boolean().optional() }),
  prepare:
    ({ reason, all }) =>
    async ({ phone, phones, caller }) => {
      const safeReason = ellipsize(phone.redactor.ownWords.text(reason || 'No reason was given.'), LONGEST_REASON);
      const halts = (all ? phones : [phone]).map((each) => each.halt(safeReason, agentNamed(caller.name)));
      return {
        input_in_flight: halts.some(({ inputInFlight }) => inputInFlight),
        stored: halts.every(({ notStored }) => !notStored),
      };
    },
  render: ({ input_in_flight: inFlight, stored }: { input_in_flight: boolean; stored: boolean }) => [
    `Halted. Only a person can resume.${inFlight ? ' One input was already on its way, and may still land.' : ''}`,
    ...(stored ? [] : ['The halt could not be stored, so a restart of Tapwarden would end it. Tell the owner.']),
  ],
});
