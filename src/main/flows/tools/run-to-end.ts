import type { FlowVerdict } from '../../../preload/contract/flow.ts';
import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { RefusalBody } from '../../refusal.ts';
import { callPatiently } from '../../tools/patient-call.ts';
import type { ToolReply } from '../../tools/reply.ts';
import type { FlowReport } from '../report.ts';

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
  const reply = await callPatiently(call, { onWait: ({ step = 0, message }) => onWait?.(step, message) });
  if (reply.isError) return endOn(reply.fields);
  const { flow, outputs = {}, report } = reply.fields;
  return flow === 'passed'
    ? { status: 'passed', outputs, reason: report?.reason, report }
    : { status: 'failed', report };
}

function endOn({ report, ...refusal }: RefusalBody & { report?: FlowReport }): RunEnd {
  const { error, step, output, sent } = refusal;
  const neverStarted = (hasTrait(error, 'noPhone') && !sent) || (error === 'invalid_argument' && !step && !output);
  return { status: neverStarted ? 'invalid' : 'failed', report, refusal };
}
