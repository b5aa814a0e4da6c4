import { app, powerSaveBlocker, session } from 'electron';
import type { Inhibit } from '../host/keep-awake.ts';

/** As in electron-builder.yml. */
const APP_ID = 'dev.tapwarden.app';

export const inhibitSleep: Inhibit = () => {
  const id = powerSaveBlocker.start('prevent-app-suspension');
  return () => void powerSaveBlocker.stop(id);
};

/** Windows shows no notification of an app that has not said who it is. */
export function identifyToSystem(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
}

/**
 * Node's `fetch` ignores the system's proxy, so a model or a notice behind one goes through Chromium instead.
 * That has a session of its own, and the window's stays off the network. Call after `ready`.
 */
export function followSystemProxy(): void {
  const direct = globalThis.fetch;
  const outside = session.fromPartition('outside', { cache: false });
  outside.setSpellCheckerLanguages([]);
  outside.setSpellCheckerEnabled(false);
  const isSet = outside.setProxy({ mode: 'system' });
  globalThis.fetch = async (input, init): Promise<Response> => {
    await isSet;
    const url = input instanceof Request ? input.url : `${input}`;
    const isDirect = (await outside.resolveProxy(url)) === 'DIRECT';
    return isDirect ? direct(input, init) : outside.fetch(input instanceof Request ? input : url, init);
  };
}
