// Whether a read still tells which app is in front, and under what alert.
import { isDeepStrictEqual } from 'node:util';
import type { DriverReader } from '../../driver/driver.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import type { Screen } from '../../screen/screen.ts';

/** It asks the app nothing, so it answers while that is busy. */
export async function isAloneInFront(reader: DriverReader, screen: Screen, signal: AbortSignal): Promise<boolean> {
  return isAlone(reader, screen, signal).catch(() => false);
}

/**
 * The app and the alert decide what a touch may do. An alert would have changed the picture, and one that is kept out
 * of pictures belongs to another process. So an app that is active alone, and had no alert, need not be asked.
 */
export async function isStillInFront(reader: DriverReader, screen: Screen, signal: AbortSignal): Promise<boolean> {
  try {
    if (await isAlone(reader, screen, signal)) return true;
    const app = await reader.frontApp(signal);
    const sameApp = app !== undefined && (app === screen.app || (app === HOME_SCREEN && screen.alert !== undefined));
    return sameApp && isDeepStrictEqual(await reader.alert(signal), screen.alert);
  } catch {
    return false;
  }
}

async function isAlone(reader: DriverReader, { app, alert }: Screen, signal: AbortSignal): Promise<boolean> {
  return !alert && isDeepStrictEqual(await reader.activeApps(signal), [app]);
}
