import { z } from 'zod';
import { ellipsize } from '../screen/text.ts';
import { defineTool } from './tool.ts';

const LONGEST_REASON = 500;

export const halt = defineTool({
  name: 'phone_halt',
  secondName: 'ios_halt',
  effect: 'immediate',
  changesState: true,
  recordsItself: true,
  summary: 'Asked to halt',
  description: ['Stop all input to the phone at once. Use it when something looks wrong.', 'Only a person can resume.'],
  // A halt is never refused for its reason, however long or missing.
  arguments: z.strictObject({ reason: z.string().optional() }),
  prepare:
    ({ reason }) =>
    async ({ session, call }) => {
      const safeReason = session.parts.services.policy.redactor.text(reason || 'No reason was given.');
      session.halt(ellipsize(safeReason, LONGEST_REASON), { actor: call.client.name, actorKind: 'agent' });
      const late = session.parts.control.halt?.inputInFlight
        ? ' One input was already on its way, and may still land.'
        : '';
      return { text: `Halted. Only a person can resume.${late}` };
    },
});
