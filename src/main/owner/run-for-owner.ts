import { setTimeout as sleep } from 'node:timers/promises';
import type { FlowVerdict } from '../../preload/contract/flow.ts';
import { describeRefusal, type RefusalBody } from '../refusal.ts';
import { type Call, randomToken } from '../session/jobs/call.ts';
import { callTool, type ToolResult } from '../tools/dispatch.ts';
import type { Workshop } from '../tools/tool.ts';

const NO_PHONE = ['not_drivable', 'unknown_instance'];
const ASK_AGAIN_MS = 250;

/** A run that the owner starts in the window. It is a client like any other, so every step passes the gate. */
export async function runForOwner(
  workshop: Workshop,
  phone: string,
  args: Record<string, unknown>,
  { stop = new AbortController().signal, onStep }: { stop?: AbortSignal } & Pick<Call, 'onStep'> = {},
): Promise<FlowVerdict> {
  const session = workshop.instances.named(phone);
  const client = { id: `window ${randomToken(8)}`, name: 'Flow runner', isTestRunner: true };
  const dismiss = (): void => session.dismiss(client.id);
  stop.addEventListener('abort', dismiss);
  try {
    return await runToTheEnd(() =>
      callTool(workshop, 'phone_flow_run', { ...args, instance: phone }, { client, gone: stop, onStep }),
    );
  } finally {
    dismiss();
  }
}

/** Repeats the call for as long as the run is unfinished, or a person has been asked and has not answered. */
export async function runToTheEnd(
  call: () => Promise<ToolResult>,
  onWait?: (step: number, question: string) => void,
): Promise<FlowVerdict> {
  let asked: { message: string; signature?: string; step: number } | undefined;
  for (;;) {
    const { text, isError } = await call();
    if (!isError && text.startsWith('run=')) continue;
    if (!isError) return verdictOf(text);

    const {
      error,
      status,
      step = 0,
      step_name: name,
      output,
      signature,
      message,
      sent,
    }: RefusalBody = JSON.parse(text);
    // The same question under a new signature means that the first one expired unanswered.
    const expired = asked?.step === step && asked?.message === message && asked?.signature !== signature;
    if (status === 'unanswered' && !expired) {
      if (asked?.signature !== signature) onWait?.(step, message);
      asked = { message, signature, step };
      await sleep(ASK_AGAIN_MS);
      continue;
    }
    const place = step ? `Step ${step} (${name}): ` : output ? `Output ${output}: ` : '';
    const neverStarted = (NO_PHONE.includes(error) && !sent) || (error === 'invalid_argument' && !place);
    return { status: neverStarted ? 'invalid' : 'failed', message: place + describeRefusal(text) };
  }
}

function verdictOf(text: string): FlowVerdict {
  const [head = '', ...lines] = text.split('\n');
  if (!/^\S+ flow=passed/.test(head)) {
    return { status: 'failed', message: lines.flatMap((line) => /^note: (.*)/.exec(line)?.[1] ?? []).join('\n') };
  }
  const outputs = lines
    .map((line) => /^output ([^=]+)=(.*)$/.exec(line))
    .flatMap((found) => (found ? [[found[1], JSON.parse(found[2] ?? '')]] : []));
  return { status: 'passed', outputs: Object.fromEntries(outputs) };
}
