import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import { type IpcResult, type Notices, REQUEST_NAMES } from '../../preload/contract/bridge.ts';
import { plainFailure, plainIssue } from '../config/plain-failure.ts';
import { hintForPerson, Refusal } from '../refusal.ts';
import { PAGE_URL } from './page.ts';

interface WithPayload<Schema extends z.ZodType, Result> {
  payload: Schema;
  run(payload: z.output<Schema>): Result;
}

/** A payload only reaches a handler through its schema: a bare function is given none. */
type Request = WithPayload<z.ZodType, unknown> | (() => unknown);

/** A request as the window calls it. It fails with a readable message. */
export type Invoker<Declared> =
  Declared extends WithPayload<infer Schema, infer Result>
    ? (payload: z.input<Schema>) => Promise<Awaited<Result>>
    : Declared extends () => infer Result
      ? () => Promise<Awaited<Result>>
      : never;

export function request<Schema extends z.ZodType, Result>(
  payload: Schema,
  run: (payload: z.output<Schema>) => Result,
): WithPayload<Schema, Result> {
  return { payload, run };
}

export const phoneName = z.string().min(1).max(200);
export const onePhone = z.strictObject({ phone: phoneName });
export const seq = z.int().min(0);
export const seqRange = z.strictObject({ fromSeq: seq.optional(), toSeq: seq.optional() });

function describeFaults({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => (path.length > 0 ? `Check the ${String(path.at(-1))}: ${message}` : message))
    .join(' ');
}

function toldToOwner({ message, hint }: Refusal): string {
  return `${message} ${hintForPerson(hint)}`.trimEnd();
}

function serve(contents: WebContents, name: string, declared: Request): void {
  const handler = typeof declared === 'function' ? request<z.ZodType, unknown>(z.undefined(), declared) : declared;
  ipcMain.handle(name, async ({ sender, senderFrame }, payload: unknown): Promise<IpcResult<unknown>> => {
    if (sender !== contents || senderFrame !== contents.mainFrame || senderFrame.url !== PAGE_URL) {
      return { failure: 'Only the Tapwarden window may ask this.' };
    }
    const parsed = handler.payload.safeParse(payload, { error: plainIssue });
    if (!parsed.success) return { failure: `That cannot be done. ${describeFaults(parsed.error)}` };
    try {
      return { value: await handler.run(parsed.data) };
    } catch (error) {
      return { failure: plainFailure(error instanceof Refusal ? toldToOwner(error) : error) };
    }
  });
}

export function serveRequests(contents: WebContents, requests: Record<string, Request>): void {
  for (const [name, declared] of Object.entries(requests)) serve(contents, name, declared);
  ipcMain.on(REQUEST_NAMES, (event) => {
    event.returnValue = Object.keys(requests);
  });
}

export function notify<Name extends keyof Notices>(contents: WebContents, name: Name, notice: Notices[Name]): void {
  if (!contents.isDestroyed()) contents.send(name, notice);
}
