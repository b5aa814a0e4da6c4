import { z } from 'zod';
import { defineTool } from '../tool.ts';

export const askHuman = defineTool({
  name: 'phone_ask_human',
  effect: 'request',
  continuable: true,
  summary: 'Asked a person to take over',
  description: [
    'Ask the person to take over, for Face ID, a passcode or a code.',
    'Returns when they hand the phone back.',
  ],
  arguments: z.strictObject({ reason: z.string().min(1).max(2000) }),
  prepare:
    ({ reason }) =>
    async ({ session, run }) => {
      const refusal = session.parts.control.refusalOfHelp(run.client.id);
      if (refusal) throw refusal;
      await session.person.askForHelp(run, reason);
      return { text: 'The person handed the phone back. Read the screen again.' };
    },
});
