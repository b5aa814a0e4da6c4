import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import { messageOf } from '../refusal.ts';
import { bringForward } from './window.ts';

const FAILURE_SHOWN_MS = 10_000;
const LONGEST_CLOSE_MS = 5000;

let isQuitDecided = false;

function quitUnasked(): void {
  isQuitDecided = true;
  app.quit();
}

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
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, quitUnasked);
}

/** Quit asks first while `loss` names something that it would lose. A signal never asks. */
export function askBeforeLosing(window: BrowserWindow, loss: () => string | undefined): void {
  // First, so that the other listeners can see that the quit is off.
  app.prependListener('before-quit', async (event: Electron.Event) => {
    const detail = isQuitDecided ? undefined : loss();
    if (!detail) return;
    event.preventDefault();
    bringForward(window);
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Quit Tapwarden?',
      detail,
      buttons: ['Cancel', 'Quit anyway'],
      defaultId: 0,
      cancelId: 0,
    });
    if (response === 1) quitUnasked();
  });
}
