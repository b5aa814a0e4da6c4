import { z } from 'zod';
import { defineTool } from '../tool.ts';

export const askHuman = defineTool({
  name: 'phone_ask_human',
  kind: 'request',
  continuable: true,
  summary: 'Asked a person to take over',
  description: ['Have the person take over, as for Face ID.'],
  details: ['Also for a passcode or a code. Returns when they hand the phone back.'],
  arguments: z.strictObject({ reason: z.string().min(1).max(2000) }),
  prepare:
    ({ reason }) =>
    async (owner) => {
      await owner.askForHelp(reason);
      return { handed_back: true };
    },
  render: () => ['The person handed the phone back. Read the screen again.'],
});
