import { lock, unlock } from '../model/gestures.ts';
import type { Phone } from '../model/phone.ts';
import { clamp } from '../ui/geometry.ts';
import { WdaError } from './errors.ts';
import { type Call, immediate, input, queued, type Route, stringIn } from './route.ts';

const VOLUME_STEPS: Map<string, number> = new Map([
  ['volumeup', 1 / 16],
  ['volumedown', -1 / 16],
]);

function pressButton({ phone, body }: Call): () => void {
  const name = stringIn(body, 'name');
  if (name.toLowerCase() === 'home') return () => phone.goHome();
  const step = VOLUME_STEPS.get(name.toLowerCase());
  if (!step) throw new WdaError('unknown error', `The button '${name}' is not supported`);
  return () => {
    phone.settings.set('volume', clamp(Number(phone.settings.get('volume')) + step, 0, 1));
  };
}

function rotate({ phone, body }: Call): () => void {
  const orientation = stringIn(body, 'orientation').toUpperCase();
  const landscape = orientation === 'LANDSCAPE' || orientation === 'UIA_DEVICE_ORIENTATION_LANDSCAPERIGHT';
  if (!landscape && orientation !== 'PORTRAIT') throw new WdaError('unknown error', 'Unable To Rotate Device');
  return () => {
    phone.landscape = landscape;
  };
}

function reachesPasteboard(phone: Phone): boolean {
  return phone.frontBundleId === phone.quirks.runnerId && !phone.systemAlert;
}

function readPasteboard(phone: Phone): string {
  if (reachesPasteboard(phone)) return Buffer.from(phone.clipboard).toString('base64');
  // WebDriverAgent takes whichever system alert is showing for the paste prompt, and accepts it.
  if (phone.systemAlert) phone.answerAlert(phone.systemAlert.buttons.at(-1));
  return '';
}

async function screenshot({ camera, phone, stalls }: Call): Promise<string> {
  try {
    const [picture] = await Promise.all([camera.screenshot(), stalls.sleep(phone.latency.screenshotMs ?? 0)]);
    return picture.toString('base64');
  } catch (error) {
    throw new WdaError('unable to capture screen', String(error));
  }
}

export const DEVICE_ROUTES: Route[] = [
  immediate('GET [S]/screenshot', screenshot),
  immediate('GET [S]/wda/screens', ({ phone, camera }) => [
    { displayId: 1, isMain: true, scale: camera.scale, bounds: phone.window },
  ]),
  queued('GET [S]/window/size', ({ phone: { window } }) => ({ width: window.width, height: window.height })),
  queued('GET S/window/rect', ({ phone }) => phone.window),
  queued('GET [S]/wda/screen', ({ phone, camera }) => ({
    screenSize: phone.size,
    statusBarSize: { width: phone.size.width, height: phone.ui().safe.y },
    scale: camera.scale,
    displayId: 1,
  })),
  queued('GET [S]/orientation', ({ phone: { size } }) => (size.width > size.height ? 'LANDSCAPE' : 'PORTRAIT')),
  input('POST [S]/orientation', rotate),
  queued('GET [S]/wda/locked', ({ phone }) => phone.locked),
  input(
    'POST [S]/wda/lock',
    ({ phone }) =>
      () =>
        lock(phone, false),
  ),
  input('POST [S]/wda/unlock', ({ phone }) => () => {
    unlock(phone);
    if (phone.locked) throw new WdaError('unknown error', 'Timed out while waiting until the screen gets unlocked');
  }),
  input('POST S/wda/pressButton', pressButton),
  input(
    'POST [S]/wda/getPasteboard',
    ({ phone }) =>
      () =>
        readPasteboard(phone),
  ),
  input('POST [S]/wda/setPasteboard', ({ phone, body }) => {
    const content = Buffer.from(stringIn(body, 'content'), 'base64').toString();
    return () => {
      if (reachesPasteboard(phone)) phone.clipboard = content;
    };
  }),
];
