import type { Approver } from './approver.ts';
import { canBeDelegated } from './request.ts';

/**
 * The agent says that its user agreed, by repeating the call with the request's signature.
 * Unless the owner lists `caller`, it is never asked. It never lifts a halt.
 */
export function callerApprover(signature: string): Approver {
  return {
    name: 'caller',
    ask: async ({ request, answer }) => {
      if (canBeDelegated(request.kind) && request.signature === signature) answer({ yes: true });
    },
  };
}
