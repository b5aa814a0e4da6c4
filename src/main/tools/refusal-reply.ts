// Apart from reply.ts, which would have `tapwarden halt` load the policy.
import type { Refusal } from '../refusal.ts';
import type { ToolReply } from './reply.ts';

/** The message and the hint must have been redacted. */
export function refusalReply({ code, message, hint, details }: Refusal, simulated = false): ToolReply {
  const fields = { error: code, message, hint, sent: false, ...details, simulated: simulated || undefined };
  return { isError: true, text: JSON.stringify(fields), fields };
}
