import { chmodSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The one folder that holds all state, created if need be and readable by its owner only. */
export function homeFolder(env: NodeJS.ProcessEnv = process.env): string {
  const userHome = env.HOME || homedir();
  // MCP clients pass the variable without a shell, so nothing has expanded a leading ~.
  const chosen = env.IOS_MCP_HOME?.replace(/^~(?=$|[\\/])/, () => userHome);
  const folder = resolve(chosen || join(appDataFolder(env, userHome), 'tapwarden'));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  return folder;
}

function appDataFolder(env: NodeJS.ProcessEnv, userHome: string): string {
  if (process.platform === 'darwin') return join(userHome, 'Library', 'Application Support');
  if (process.platform === 'win32') return env.APPDATA || join(userHome, 'AppData', 'Roaming');
  return env.XDG_DATA_HOME || join(userHome, '.local', 'share');
}

export function auditFileIn(home: string): string {
  return join(home, 'audit.db');
}
