import type { RefusalBody } from '../refusal.ts';
import { isQueued } from '../refusal.ts';
import type { ToolReply } from '../tools/reply.ts';
import { isSameQuestion } from '../tools/sequences/run-to-end.ts';
import { sleep } from '../waiting.ts';

const ASK_AGAIN_MS = 250;

/** A client's way to one phone. */
export type CallTool = (tool: string, args: Record<string, unknown>, signal: AbortSignal) => Promise<ToolReply>;

/**
 * Repeats a call while it is unfinished, or waits for a lab's phone or a person, so that no model turn is spent on that.
 * It comes back as `unanswered` only once the request has expired.
 */
export async function callPatiently(
  call: (more: { run?: string }) => Promise<ToolReply>,
  signal: AbortSignal,
  onWait: () => void,
): Promise<ToolReply> {
  let more: { run?: string } = {};
  let asked: RefusalBody | undefined;
  for (;;) {
    const reply = await call(more);
    if (!reply.isError) {
      const { run } = reply.fields;
      if (!run) return reply;
      more = { run };
      signal.throwIfAborted();
      continue;
    }
    const refusal = reply.fields;
    if (isQueued(refusal)) continue;
    if (refusal.status !== 'unanswered') return reply;
    if (refusal.signature !== asked?.signature) {
      if (asked && isSameQuestion(refusal, asked)) return reply;
      onWait();
    }
    asked = refusal;
    await sleep(ASK_AGAIN_MS, signal);
  }
}
