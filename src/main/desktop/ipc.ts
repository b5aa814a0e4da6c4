import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import type { IpcResult, Notices, Payload, RequestName, RequestResult } from '../../preload/contract/bridge.ts';
import { plainFailure, plainIssue } from '../config/plain-failure.ts';
import { Refusal } from '../refusal.ts';
import { PAGE_URL } from './page.ts';

export interface Handler<Name extends RequestName> {
  payload: z.ZodType<Payload<Name>>;
  run(payload: Payload<Name>): RequestResult<Name> | Promise<RequestResult<Name>>;
}

export type Handlers<Names extends RequestName = RequestName> = { [Name in Names]: Handler<Name> };

export const noPayload = z.undefined();
export const phoneName = z.string().min(1).max(200);
export const onePhone = z.strictObject({ phone: phoneName });
export const seq = z.int().min(0);
export const seqRange = z.strictObject({ fromSeq: seq.optional(), toSeq: seq.optional() });

function describeFaults({ issues }: z.ZodError): string {
  return issues
    .map(({ path, message }) => (path.length > 0 ? `Check the ${String(path.at(-1))}: ${message}` : message))
    .join(' ');
}

function serve<Name extends RequestName>(contents: WebContents, name: Name, handler: Handler<Name>): void {
  ipcMain.handle(name, async ({ sender, senderFrame }, payload: unknown): Promise<IpcResult<RequestResult<Name>>> => {
    if (sender !== contents || senderFrame !== contents.mainFrame || senderFrame.url !== PAGE_URL) {
      return { failure: 'Only the Tapwarden window may ask this.' };
    }
    const parsed = handler.payload.safeParse(payload, { error: plainIssue });
    if (!parsed.success) return { failure: `That cannot be done. ${describeFaults(parsed.error)}` };
    try {
      return { value: await handler.run(parsed.data) };
    } catch (error) {
      return { failure: plainFailure(error instanceof Refusal ? `${error.message} ${error.hint}` : error) };
    }
  });
}

export function serveRequests(contents: WebContents, handlers: Handlers): void {
  const serveOne = <Name extends RequestName>(name: Name): void => serve(contents, name, handlers[name]);
  for (const name of Object.keys(handlers) as RequestName[]) serveOne(name);
}

export function notify<Name extends keyof Notices>(contents: WebContents, name: Name, notice: Notices[Name]): void {
  if (!contents.isDestroyed()) contents.send(name, notice);
}
