import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Progress goes to stderr, because stdout may be about to carry MCP.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(`tapwarden: ${message}`);
}

/**
 * Runs a command in the project's root, and throws unless it succeeds.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  const { error, status, signal } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell, ...options });
  if (status !== 0) {
    throw new Error(`${command} failed (${error?.message ?? signal ?? `exit ${status}`}).`);
  }
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} What it printed, or nothing when it is missing or fails.
 */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 64 * 1024 * 1024 });
  return status === 0 ? stdout : undefined;
}

/**
 * Ends a script with one readable line in place of a stack trace.
 * @param {() => void} steps
 * @returns {void}
 */
export function main(steps) {
  try {
    steps();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
