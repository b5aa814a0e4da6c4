import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';
import { type Approver, noWith } from '../session/approval/approver.ts';
import { cardText } from '../session/approval/card.ts';
import { openDialog } from './dialog.ts';

/**
 * Asks the client's user. Some clients accept an empty form with nobody present, so the answer is a required field.
 * The dialog is closed at `lastChance`, after which the client could no longer be told to, and a repeat asks again.
 */
export function elicitationApprover(
  server: Server,
  relatedRequestId: RequestId,
  lastChance: AbortSignal,
): Approver | undefined {
  if (!server.getClientCapabilities()?.elicitation?.form) return undefined;
  return {
    name: 'elicitation',
    ask: async ({ request, decided, answer }) => {
      // The SDK would report an abort after the answer as a cancellation too.
      const open = new AbortController();
      const withdraw = (): void => open.abort();
      const ends = [decided, lastChance];
      for (const end of ends) end.addEventListener('abort', withdraw);
      const requestedSchema = {
        type: 'object' as const,
        properties: {
          approve: { type: 'boolean' as const, title: 'Approve', description: 'Yes lets this happen.' },
          note: { type: 'string' as const, title: 'Note', description: 'With a no, tell the agent why (optional).' },
        },
        required: ['approve'],
      };
      const { action, content } = await openDialog(
        server,
        { message: cardText(request), requestedSchema },
        { signal: open.signal, relatedRequestId },
      ).finally(() => {
        for (const end of ends) end.removeEventListener('abort', withdraw);
      });
      if (action === 'decline') answer({ yes: false, maybeUnseen: true });
      if (action !== 'accept' || typeof content?.approve !== 'boolean') return;
      answer(content.approve ? { yes: true } : noWith(typeof content.note === 'string' ? content.note : ''));
    },
  };
}
