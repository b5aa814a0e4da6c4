import type { Server } from '@modelcontextprotocol/sdk/server/index.js';

/** The request's own expiry ends the question sooner. */
const LONGEST_MS = 15 * 60_000;
const greeted = new WeakSet<Server>();

/** Puts a question in the client's own dialog, which closes when the options' signal aborts. */
export function openDialog(
  server: Server,
  ...[params, options]: Parameters<Server['elicitInput']>
): ReturnType<Server['elicitInput']> {
  // The SDK's clients ignore the cancellation of a request whose id is 0, so a ping takes that id.
  if (!greeted.has(server)) server.ping().catch(() => undefined);
  greeted.add(server);
  return server.elicitInput(params, { ...options, timeout: LONGEST_MS });
}
