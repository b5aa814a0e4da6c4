import { CommandError } from '../driver/errors.ts';
import { mobile } from './commands.ts';
import type { AppiumSession } from './session.ts';

const CRASHED = /The application under test with bundle id '([\w.-]+)' is not running/;
const NOT_RUNNING = 1;

/**
 * Once the app that a session was made with has died, WDA fails every question about the screen. Terminating the dead
 * app changes nothing on the phone, and ends that. Any other error is thrown again.
 */
export async function forgetCrashedApp(session: AppiumSession, error: unknown): Promise<void> {
  const bundleId = error instanceof CommandError && CRASHED.exec(error.message)?.[1];
  if (!bundleId) throw error;
  const state = await session.send(mobile('queryAppState', { bundleId }));
  if (state === NOT_RUNNING) await session.send(mobile('terminateApp', { bundleId }));
}
