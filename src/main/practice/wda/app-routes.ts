import { BUNDLE } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';
import { activeApp, activeApps } from './active-app.ts';
import { WdaError } from './errors.ts';
import { type Call, input, queued, type Route, stringIn } from './route.ts';

const APP_STATE = { stopped: 1, suspended: 2, background: 3, foreground: 4 } as const;

/** Checks that the app can be opened, and returns the act of opening it. */
export function launcher(phone: Phone, bundleId: string): () => void {
  if (!phone.apps.has(bundleId) && !phone.recording) {
    throw new WdaError('invalid argument', `The application '${bundleId}' is not installed`);
  }
  if (phone.locked && bundleId !== BUNDLE.home) {
    const reason = 'the device was not, or could not be, unlocked';
    throw new WdaError('unknown error', `Unable to launch ${bundleId} because ${reason}`);
  }
  return () => {
    phone.quirks.homeJustPressed = false;
    if (!phone.locked && !phone.recording) phone.open(bundleId);
  };
}

/** An app that is already running is only activated, and keeps what it was started with. */
function launch({ phone, sessions, body }: Call): () => void {
  const bundleId = stringIn(body, 'bundleId');
  const open = launcher(phone, bundleId);
  return () => {
    const starts = !phone.recording && !phone.isRunning(bundleId);
    open();
    sessions.expectToRun(bundleId, true);
    if (starts)
      sessions.rememberLaunch(phone.pidOf(bundleId), { args: body.arguments ?? [], env: body.environment ?? {} });
  };
}

function openUrl({ phone, body }: Call): () => void {
  const address = stringIn(body, 'url');
  if (!URL.canParse(address)) throw new WdaError('invalid argument', `'${address}' is not a valid URL`);
  const url = new URL(address);
  const handler = [...phone.apps.values()].find((app) => app.schemes?.includes(url.protocol.slice(0, -1)));
  const bundleId = typeof body.bundleId === 'string' ? body.bundleId : handler?.bundleId;
  if (!bundleId) throw new WdaError('unknown error', `No installed application can open ${url.protocol} URLs`);
  const open = launcher(phone, bundleId);
  return () => {
    open();
    if (bundleId === handler?.bundleId) handler.onUrl?.(url);
  };
}

function appState({ phone, body }: Call): number {
  const bundleId = stringIn(body, 'bundleId');
  if (bundleId === phone.frontBundleId) return APP_STATE.foreground;
  if (bundleId === phone.quirks.runnerId) return APP_STATE.background;
  return phone.isRunning(bundleId) ? APP_STATE.suspended : APP_STATE.stopped;
}

export const APP_ROUTES: Route[] = [
  queued('GET [S]/wda/activeAppInfo', ({ phone, sessions }) => ({
    ...activeApp(phone),
    name: '',
    processArguments: sessions.launchOf(phone.front.pid),
  })),
  queued('GET S/wda/apps/list', ({ phone }) => activeApps(phone)),
  queued('POST S/wda/apps/state', appState),
  input('POST S/wda/apps/launch', launch),
  input('POST S/wda/apps/activate', ({ phone, body }) => launcher(phone, stringIn(body, 'bundleId'))),
  input('POST S/wda/apps/terminate', ({ phone, sessions, body }) => {
    const bundleId = stringIn(body, 'bundleId');
    return () => {
      sessions.expectToRun(bundleId, false);
      return phone.terminate(bundleId);
    };
  }),
  input('POST S/url', openUrl),
  input('POST /wda/homescreen', ({ phone }) => () => {
    phone.goHome();
    phone.quirks.homeJustPressed = true;
  }),
  input(
    'GET /wda/healthcheck',
    ({ phone }) =>
      () =>
        phone.goHome(),
  ),
];
