import { setTimeout as sleep } from 'node:timers/promises';
import { app, dialog } from 'electron';
import { messageOf } from '../refusal.ts';

const FAILURE_SHOWN_MS = 10_000;
const LONGEST_CLOSE_MS = 5000;

export async function failToStart(error: unknown): Promise<void> {
  const detail = messageOf(error);
  console.error(`tapwarden: ${detail}`);
  await app.whenReady();
  // The dialog gives up by itself, since a script that started us is waiting for the exit code.
  await Promise.race([
    dialog.showMessageBox({ type: 'error', title: 'Tapwarden', message: 'Tapwarden could not start', detail }),
    sleep(FAILURE_SHOWN_MS),
  ]);
  app.exit(1);
}

/** Holds any quit until `close` has let go of the phones and the log. */
export function quitAfter(close: () => Promise<void>): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    Promise.race([close(), sleep(LONGEST_CLOSE_MS)]).then(
      () => app.exit(0),
      (error: unknown) => {
        console.error(`tapwarden: ${messageOf(error)}`);
        app.exit(1);
      },
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.quit());
}
