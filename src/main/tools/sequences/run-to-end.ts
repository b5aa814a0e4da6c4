import { setTimeout as sleep } from 'node:timers/promises';
import type { FlowVerdict } from '../../../preload/contract/flow.ts';
import type { RefusalBody, RefusalCode } from '../../refusal.ts';
import { describeRefusal } from '../../refusal.ts';
import type { ToolReply } from '../reply.ts';

const NO_PHONE: RefusalCode[] = ['not_drivable', 'unknown_instance'];
const ASK_AGAIN_MS = 250;

/** Repeats a call of `phone_flow_run` while it is unfinished, or a person has been asked and has not answered. */
export async function runToTheEnd(
  call: () => Promise<ToolReply>,
  onWait?: (step: number, question: string) => void,
): Promise<FlowVerdict> {
  let asked: RefusalBody | undefined;
  for (;;) {
    const reply = await call();
    if (!reply.isError) {
      const { run, flow, outputs = {}, notes = [] } = reply.fields;
      if (run) continue;
      return flow === 'passed' ? { status: 'passed', outputs } : { status: 'failed', message: notes.join('\n') };
    }
    const refusal = reply.fields;
    const isNewRequest = refusal.signature !== asked?.signature;
    // The same question under a new signature means that the first one expired unanswered.
    const hasExpired = isNewRequest && refusal.step === asked?.step && refusal.message === asked?.message;
    if (refusal.status !== 'unanswered' || hasExpired) return verdictOn(refusal);
    if (isNewRequest) onWait?.(refusal.step ?? 0, refusal.message);
    asked = refusal;
    await sleep(ASK_AGAIN_MS);
  }
}

function verdictOn(refusal: RefusalBody): FlowVerdict {
  const { error, step, step_name: name, output, sent } = refusal;
  const place = step ? `Step ${step} (${name}): ` : output ? `Output ${output}: ` : '';
  const neverStarted = (NO_PHONE.includes(error) && !sent) || (error === 'invalid_argument' && !place);
  return { status: neverStarted ? 'invalid' : 'failed', message: place + describeRefusal(refusal) };
}
