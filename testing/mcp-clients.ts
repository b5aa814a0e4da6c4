import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import { addCommand } from './shell.ts';

const CLAUDE = fileURLToPath(new URL('stand-ins/claude.js', import.meta.url));

const server = z.strictObject({
  command: z.string(),
  args: z.array(z.string()),
  env: z.record(z.string(), z.string()),
});
export type Server = z.infer<typeof server>;

const standardFile = z.strictObject({ mcpServers: z.strictObject({ tapwarden: server }) });
const codexServer = server.extend({ tool_timeout_sec: z.number(), default_tools_approval_mode: z.literal('approve') });
const codexFile = z.strictObject({ mcp_servers: z.strictObject({ tapwarden: codexServer }) });
const vscodeFile = z.strictObject({
  servers: z.strictObject({ tapwarden: server.extend({ type: z.literal('stdio') }) }),
});

const fromJson = (text: string): Server => standardFile.parse(JSON.parse(text)).mcpServers.tapwarden;

function fromShell(text: string): Server {
  const folder = mkdtempSync(join(tmpdir(), 'tapwarden-claude-'));
  try {
    addCommand(folder, 'claude', [process.execPath, CLAUDE]);
    return fromJson(execFileSync('/bin/sh', ['-c', text], { env: { PATH: folder }, encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export interface McpClient {
  /** As `tapwarden connect` takes it. */
  id: string;
  /** As the Connect tab shows it. */
  title: string;
  /** Reads a configuration by the client's documented rules. */
  read(text: string): Server;
}

export const MCP_CLIENTS: McpClient[] = [
  { id: 'claude-code', title: 'Claude Code', read: fromShell },
  { id: 'claude-desktop', title: 'Claude Desktop', read: fromJson },
  { id: 'cursor', title: 'Cursor', read: fromJson },
  { id: 'codex', title: 'Codex', read: (text) => codexFile.parse(parseToml(text)).mcp_servers.tapwarden },
  { id: 'vscode', title: 'VS Code', read: (text) => vscodeFile.parse(JSON.parse(text)).servers.tapwarden },
];

/** Starts the server as a desktop client does: from the root folder, with no shell, no display and no Node on PATH. */
export async function startFrom({ command, args, env }: Server, client: Client): Promise<Client> {
  const transport = new StdioClientTransport({
    command,
    args,
    env: { PATH: '/nonexistent', ...env },
    cwd: '/',
    stderr: 'pipe',
  });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => (stderr += chunk));
  await client.connect(transport).catch((cause: unknown) => {
    throw new Error(`The configuration did not start:\n${stderr}`, { cause });
  });
  return client;
}

export function startClient({ title, read }: McpClient, text: string): Promise<Client> {
  return startFrom(read(text), new Client({ name: title, version: '1' }));
}
