import { isQueued, type RefusalBody } from '../refusal.ts';
import { sleep } from '../waiting.ts';
import type { ToolReply } from './reply.ts';

const ASK_AGAIN_MS = 250;

/** A client's way to one phone. */
export type CallTool = (tool: string, args: Record<string, unknown>, signal: AbortSignal) => Promise<ToolReply>;

interface Patience {
  /** Once it has aborted, the call is not repeated. */
  signal?: AbortSignal;
  /** Hears of each request that a person has to answer. */
  onWait?(question: RefusalBody): void;
}

/**
 * Repeats a call while it is unfinished, or waits for a lab's phone or a person.
 * It comes back as `unanswered` only once the request has expired.
 */
export async function callPatiently(
  call: (more: { run?: string }) => Promise<ToolReply>,
  { signal = new AbortController().signal, onWait }: Patience = {},
): Promise<ToolReply> {
  let more: { run?: string } = {};
  let asked: RefusalBody | undefined;
  for (;;) {
    const reply = await call(more);
    if (!reply.isError) {
      const { run } = reply.fields;
      if (!run) return reply;
      more = { run };
    } else if (!isQueued(reply.fields)) {
      const refusal = reply.fields;
      if (refusal.status !== 'unanswered') return reply;
      if (refusal.signature !== asked?.signature) {
        // The same question under a new signature means that the first one expired, unless a step came between.
        if (asked && placeOf(refusal) === placeOf(asked)) return reply;
        onWait?.(refusal);
      }
      asked = refusal;
      await sleep(ASK_AGAIN_MS, signal);
    }
    signal.throwIfAborted();
  }
}

/** Any read takes a lab's phone. Whatever else is wrong with the phone, the next call reports. */
export async function waitInQueue(call: CallTool, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await callPatiently(() => call('phone_elements', { limit: 1, ocr: 'off' }, signal), { signal });
}

function placeOf({ step, message, steps_done: done }: RefusalBody & { steps_done?: string[] }): string {
  return JSON.stringify([step, message, done]);
}
