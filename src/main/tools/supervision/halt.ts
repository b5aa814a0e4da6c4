import { z } from 'zod';
import { ellipsize } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

const LONGEST_REASON = 500;

export const halt = defineTool({
  name: 'phone_halt',
  secondName: 'ios_halt',
  effect: 'immediate',
  changesState: true,
  recordsItself: true,
  summary: 'Asked to halt',
  description: [
    'Stop all input to the phone at once. Use it when something looks wrong.',
    'Only a person can resume. all halts every phone.',
  ],
  // A halt is never refused for its reason, however long or missing.
  arguments: z.strictObject({ reason: z.string().optional(), all: z.boolean().optional() }),
  prepare:
    ({ reason, all }) =>
    async ({ session, call, instances }) => {
      const safeReason = session.parts.services.policy.redactor.text(reason || 'No reason was given.');
      const halted = all ? instances.all() : [session];
      for (const each of halted)
        each.halt(ellipsize(safeReason, LONGEST_REASON), { actor: call.client.name, actorKind: 'agent' });
      const late = halted.some(({ parts }) => parts.control.halt?.inputInFlight)
        ? ' One input was already on its way, and may still land.'
        : '';
      return { text: `Halted. Only a person can resume.${late}` };
    },
});
