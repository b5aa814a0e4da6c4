import type { RefusalBody } from '../refusal.ts';
import type { ScreenReport } from '../screen/listed.ts';
import type { CallResult } from '../session/jobs/call.ts';
import type { PhoneIdentity } from '../session/phone-identity.ts';
import { type ActionFields, renderAction } from './action-result.ts';
import { sendsInput, type Tool } from './tool.ts';

/** The answer to a call: its text for a model, and the same facts as fields for a program. */
export type ToolReply =
  | { isError: false; text: string; fields: ReplyFields /** A masked JPEG. */; image?: Uint8Array }
  | { isError: true; text: string; fields: RefusalBody; image?: undefined };

/** A result, with the fields of its screen at the top level. `run` is there while the job is unfinished. */
export type ReplyFields = Partial<Omit<ActionFields, 'screen'> & ScreenReport & { run: string }> &
  Record<string, unknown>;

/** The one place where a result becomes text. */
export function replyTo(tool: Tool, result: CallResult, { simulated }: PhoneIdentity, rects = true): ToolReply {
  const value = 'finished' in result ? result.finished : result.unfinished;
  const { screen, image, ...others }: { screen?: object; image?: Uint8Array } = value;
  const isTerse = !rects && screen !== undefined && 'finished' in result;
  const lines = linesOf(tool, isTerse ? { finished: { ...value, screen: { ...screen, omitsRects: true } } } : result);
  const fields = { ...others, ...screen, simulated: simulated || undefined };
  return { isError: false, text: lines ? joinLines(lines, simulated) : JSON.stringify(value), fields, image };
}

/** A batch's answer, followed by that of ending its task. The steps were done even if there was no task to end. */
export function withReceipt(batch: ToolReply & { isError: false }, ended: ToolReply): ToolReply {
  const { ends_task: _, ...fields } = batch.fields;
  if (ended.isError) return { ...batch, fields, text: `${batch.text}\nnote: ${ended.fields.message}` };
  return { ...ended, fields: { ...fields, ...ended.fields }, text: `${batch.text}\n${ended.text}` };
}

/** A result from the practice phone always says so. Those in JSON have a field for it. */
export function joinLines([first, ...rest]: string[], simulated: boolean): string {
  return [simulated ? `${first} simulated` : first, ...rest].join('\n');
}

function linesOf(tool: Tool, result: CallResult): string[] | undefined {
  if ('unfinished' in result) {
    const { run, progress } = result.unfinished;
    return [`run=${run} unfinished: ${progress}. Repeat the call with run="${run}" to continue.`];
  }
  return sendsInput(tool) ? renderAction(result.finished as ActionFields) : tool.render?.(result.finished);
}
