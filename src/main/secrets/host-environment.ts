import { type ChildProcess, type IOType, spawn } from 'node:child_process';
import { closeSync, readFileSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { withoutSecrets } from './secret-store.ts';

const PIPE_VARIABLE = 'TAPWARDEN_ENVIRONMENT_PIPE';
const PIPE = 3;

/** On Linux, Electron starts helper processes before any of our code runs, so secrets reach it through a pipe. */
export function spawnHost(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  stderr: IOType = 'inherit',
): ChildProcess {
  if (process.platform !== 'linux') return spawn(program, args, { stdio: ['inherit', 'inherit', stderr], env });
  const child = spawn(program, args, {
    stdio: ['inherit', 'inherit', stderr, 'pipe'],
    env: { ...withoutSecrets(env), [PIPE_VARIABLE]: '1' },
  });
  // A child that dies before reading is reported by its exit.
  (child.stdio[PIPE] as Writable).on('error', () => undefined).end(JSON.stringify(env));
  return child;
}

/** The host's whole environment. Its secrets leave `process.env`, so that no child process inherits one. */
export function takeHostEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  if (env[PIPE_VARIABLE]) {
    Object.assign(env, JSON.parse(readFileSync(PIPE, 'utf8')));
    closeSync(PIPE);
  }
  const kept = withoutSecrets(env);
  for (const name of Object.keys(env)) if (!(name in kept) || name === PIPE_VARIABLE) delete process.env[name];
  return env;
}
