import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';
import { type Approver, noWith } from '../session/approval/approver.ts';
import { cardText } from '../session/approval/card.ts';

/** The request's own expiry ends the question sooner. */
export const LONGEST_ELICITATION_MS = 15 * 60_000;

/** Asks the client's user. Some clients accept an empty form with nobody present, so the answer is a required field. */
export function elicitationApprover(server: Server, relatedRequestId: RequestId): Approver | undefined {
  if (!server.getClientCapabilities()?.elicitation?.form) return undefined;
  return {
    name: 'elicitation',
    ask: async ({ request, decided, answer }) => {
      // The SDK would report an abort after the answer as a cancellation too.
      const open = new AbortController();
      const withdraw = (): void => open.abort();
      decided.addEventListener('abort', withdraw);
      const requestedSchema = {
        type: 'object' as const,
        properties: {
          approve: { type: 'boolean' as const, title: 'Approve', description: 'Yes lets this happen.' },
          note: { type: 'string' as const, title: 'Note', description: 'With a no, tell the agent why (optional).' },
        },
        required: ['approve'],
      };
      const { action, content } = await server
        .elicitInput(
          { message: cardText(request), requestedSchema },
          { signal: open.signal, relatedRequestId, timeout: LONGEST_ELICITATION_MS },
        )
        .finally(() => decided.removeEventListener('abort', withdraw));
      if (action === 'decline') answer({ yes: false, maybeUnseen: true });
      if (action !== 'accept' || typeof content?.approve !== 'boolean') return;
      answer(content.approve ? { yes: true } : noWith(typeof content.note === 'string' ? content.note : ''));
    },
  };
}
