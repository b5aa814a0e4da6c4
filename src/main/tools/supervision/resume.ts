import { z } from 'zod';
import { defineTool } from '../tool.ts';

export const resume = defineTool({
  name: 'phone_resume',
  secondName: 'ios_resume',
  kind: 'request',
  needsNoTask: true,
  summary: 'Asked a person to resume',
  description: ['Ask to lift a halt.'],
  details: ['It resumes only on a person’s yes.'],
  arguments: z.strictObject({ reason: z.string().max(2000).optional() }),
  prepare:
    ({ reason }) =>
    async (owner) => ({ resumed: await owner.askToResume(reason) }),
  render: ({ resumed }: { resumed: boolean }) => [resumed ? 'A person resumed the phone.' : 'The phone is not halted.'],
});
