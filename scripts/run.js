import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
 * Runs commands at the same time in the project's root. Once all have ended, this script ends too if any failed.
 * @param {string[][]} commands Each is a program and its arguments.
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runTogether(commands, options = {}) {
  const started = commands.map(([program, ...args]) =>
    spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options }),
  );
  const ends = await Promise.all(started.map((child) => once(child, 'exit')));
  const failed = commands.filter((_, at) => ends[at][0] !== 0);
  for (const command of failed) say(`${command.join(' ')} failed.`);
  if (failed.length > 0) process.exit(1);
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
