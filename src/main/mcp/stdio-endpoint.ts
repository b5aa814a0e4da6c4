import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { messageOf } from '../refusal.ts';

/** Resolves when the client has gone. */
export async function runOnStdio(server: Server): Promise<void> {
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  // The SDK's message for a line that is not JSON would quote the line.
  server.onerror = (error): void =>
    console.error(
      `tapwarden: ${error instanceof SyntaxError || error.name === 'ZodError' ? 'A line on stdin is not a JSON-RPC message.' : messageOf(error)}`,
    );
  process.stdin.once('end', () => void server.close());
  process.stdout.once('error', () => void server.close());
  await server.connect(new StdioServerTransport());
  await closed;
}
