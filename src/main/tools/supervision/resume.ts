import { z } from 'zod';
import { defineTool } from '../tool.ts';

export const resume = defineTool({
  name: 'phone_resume',
  secondName: 'ios_resume',
  effect: 'request',
  summary: 'Asked a person to resume',
  description: ['Ask a person to lift the halt. It resumes only on their yes.'],
  arguments: z.strictObject({ reason: z.string().max(2000).optional() }),
  prepare:
    ({ reason }) =>
    async ({ session, run }) => {
      if (!session.parts.control.halt) return { text: 'The phone is not halted.' };
      await session.person.askToResume(run, reason);
      return { text: 'A person resumed the phone.' };
    },
});
