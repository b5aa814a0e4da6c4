import type { Fleet } from '../../phones/fleet.ts';
import { randomToken } from '../../random-token.ts';
import type { Client } from '../../session/callers/caller.ts';
import type { Call } from '../../session/jobs/call.ts';
import { callTool, type ToolHost } from '../../tools/dispatch.ts';
import { type RunEnd, runToTheEnd } from '../tools/run-to-end.ts';

/** The tools' host, with the whole of each session. */
export interface OwnersHost extends ToolHost {
  phones: Fleet;
}

/** The client for one run that the owner starts in the window. It is no agent, so it needs no task. */
export function ownersRunner(name: string): Client {
  return { id: `window ${randomToken(8)}`, name, isBuiltIn: true, isOwnersRunner: true };
}

/** A run that the owner starts in the window. It is a client like any other, so every step passes the gate. */
export async function runForOwner(
  host: OwnersHost,
  phone: string,
  args: Record<string, unknown>,
  { stop = new AbortController().signal, onStep }: { stop?: AbortSignal } & Pick<Call, 'onStep'> = {},
): Promise<RunEnd> {
  const session = host.phones.named(phone);
  const client = ownersRunner('Flow runner');
  const dismiss = (): void => session.dismiss(client.id);
  stop.addEventListener('abort', dismiss);
  try {
    return await runToTheEnd(() =>
      callTool(host, 'phone_flow_run', { ...args, instance: phone }, { client, isTestRun: true, gone: stop, onStep }),
    );
  } finally {
    dismiss();
    // The next run has another id, so the window would tell of a caution that holds for nobody.
    session.owner.cautions.forget(client.id);
  }
}
