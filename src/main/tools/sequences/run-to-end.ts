import { setTimeout as sleep } from 'node:timers/promises';
import type { FlowVerdict } from '../../../preload/contract/flow.ts';
import type { FlowReport } from '../../flows/report.ts';
import type { RefusalBody, RefusalCode } from '../../refusal.ts';
import { isQueued } from '../../refusal.ts';
import type { ToolReply } from '../reply.ts';

const NO_PHONE: RefusalCode[] = ['not_drivable', 'unknown_instance'];
const ASK_AGAIN_MS = 250;

/** How a test runner's run ended. There is no report if it never began, or was given up while it waited. */
export interface RunEnd extends Omit<FlowVerdict, 'message'> {
  report?: FlowReport;
  refusal?: RefusalBody;
}

/** Repeats a call of `phone_flow_run` while it is unfinished, or waits for a lab's phone or a person's answer. */
export async function runToTheEnd(
  call: () => Promise<ToolReply>,
  onWait?: (step: number, question: string) => void,
): Promise<RunEnd> {
  let asked: RefusalBody | undefined;
  for (;;) {
    const reply = await call();
    if (!reply.isError) {
      const { run, flow, outputs = {}, report } = reply.fields;
      if (run) continue;
      return flow === 'passed' ? { status: 'passed', outputs, report } : { status: 'failed', report };
    }
    const refusal = reply.fields;
    if (isQueued(refusal)) continue;
    const isNewRequest = refusal.signature !== asked?.signature;
    // The same question under a new signature means that the first one expired unanswered, unless a step came between.
    const hasExpired = isNewRequest && asked !== undefined && isSameQuestion(refusal, asked);
    if (refusal.status !== 'unanswered' || hasExpired) return endOn(refusal);
    if (isNewRequest) onWait?.(refusal.step ?? 0, refusal.message);
    asked = refusal;
    await sleep(ASK_AGAIN_MS);
  }
}

export function isSameQuestion(one: RefusalBody, other: RefusalBody): boolean {
  return placeOf(one) === placeOf(other);
}

function placeOf({ step, message, steps_done: done }: RefusalBody & { steps_done?: string[] }): string {
  return JSON.stringify([step, message, done]);
}

function endOn({ report, ...refusal }: RefusalBody & { report?: FlowReport }): RunEnd {
  const { error, step, output, sent } = refusal;
  const neverStarted = (NO_PHONE.includes(error) && !sent) || (error === 'invalid_argument' && !step && !output);
  return { status: neverStarted ? 'invalid' : 'failed', report, refusal };
}
