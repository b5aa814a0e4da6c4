import { join } from 'node:path';
import { stringify } from 'smol-toml';
import type { ClientConfig } from '../../preload/contract/connect.ts';
import { PACKAGE_ROOT } from '../config/package-root.ts';

export const MCP_CLIENTS = ['claude-code', 'claude-desktop', 'cursor', 'codex', 'vscode'] as const;
export type McpClient = (typeof MCP_CLIENTS)[number];

const CODEX_NOTE = '# Tapwarden asks you about what is risky. Without "approve", Codex would ask before every tap too.';

/** Claude Code waits for a call by default, and Codex can be told to. The others give up at about a minute. */
const PATIENT = { args: ['--wait', '600'], timeoutS: 660 };

export interface BridgeCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** Desktop clients start servers with no shell, so every path is absolute and the state folder is spelt out. */
export function bridgeCommand(home: string): BridgeCommand {
  if (PACKAGE_ROOT.endsWith('.asar')) {
    const switches = [
      // Clients pass on no display, and Chromium's sandbox refuses to run as root.
      ...(process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    return {
      command: process.env.APPIMAGE ?? process.execPath,
      args: [...switches, 'mcp'],
      env: { IOS_MCP_HOME: home },
    };
  }
  const env = { IOS_MCP_HOME: home, ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }) };
  return { command: process.execPath, args: [join(PACKAGE_ROOT, 'bin', 'tapwarden.js'), 'mcp'], env };
}

export function clientConfig(client: McpClient, bridge: BridgeCommand): ClientConfig {
  const json = (value: object): string => JSON.stringify(value, null, 2);
  const standard = json({ mcpServers: { tapwarden: bridge } });
  switch (client) {
    case 'claude-code': {
      // `--env` takes every word up to the next option, so the name goes before it.
      const variables = Object.entries(bridge.env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
      const words = [
        'claude',
        'mcp',
        'add',
        'tapwarden',
        '--scope',
        'user',
        ...variables,
        '--',
        bridge.command,
        ...bridge.args,
        ...PATIENT.args,
      ];
      return { title: 'Claude Code', where: 'Run this in a terminal.', text: words.map(shellWord).join(' ') };
    }
    case 'claude-desktop':
      return {
        title: 'Claude Desktop',
        where: 'Add this to claude_desktop_config.json, and restart it.',
        text: standard,
      };
    case 'cursor':
      return { title: 'Cursor', where: 'Add this to ~/.cursor/mcp.json.', text: standard };
    case 'codex':
      return {
        title: 'Codex',
        where: 'Add this to ~/.codex/config.toml.',
        text: `${CODEX_NOTE}\n${stringify({ mcp_servers: { tapwarden: { ...bridge, args: [...bridge.args, ...PATIENT.args], tool_timeout_sec: PATIENT.timeoutS, default_tools_approval_mode: 'approve' } } }).trim()}`,
      };
    case 'vscode':
      return {
        title: 'VS Code',
        where: 'Add this to .vscode/mcp.json.',
        text: json({ servers: { tapwarden: { type: 'stdio', ...bridge } } }),
      };
  }
}

function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
