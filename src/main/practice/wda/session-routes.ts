import { launcher } from './app-routes.ts';
import { WdaError } from './errors.ts';
import { type Body, type Call, immediate, isRecord, queued, type Route } from './route.ts';

const IOS_VERSION = '17.5';
const CAPABILITIES: Body = { device: 'iphone', sdkVersion: IOS_VERSION };
const STATUS: Body = {
  ready: true,
  message: 'WebDriverAgent is ready to accept commands',
  state: 'success',
  device: 'iphone',
  os: { name: 'iOS', version: IOS_VERSION, sdkVersion: IOS_VERSION, testmanagerdVersion: 65535 },
  ios: { ip: null },
};
const BUILD: Body = { time: 'Jan  1 2026 09:41:00', productBundleIdentifier: 'com.facebook.WebDriverAgentRunner' };

export const HEALTH_PAGE = '<!DOCTYPE html><html><title>Health Check</title><body><p>I-AM-ALIVE</p></body></html>';

function createSession({ sessions, phone, body: { capabilities } }: Call): Body {
  // The previous session dies even if this request turns out to be invalid.
  sessions.end();
  if (!isRecord(capabilities)) {
    throw new WdaError('session not created', "'capabilities' is mandatory to create a new session");
  }
  const first: unknown = Array.isArray(capabilities.firstMatch) ? capabilities.firstMatch[0] : undefined;
  const wanted: Body = Object.assign({}, ...[capabilities.alwaysMatch, first].filter(isRecord));
  const bundleId = wanted.bundleId ?? wanted['appium:bundleId'];
  if (typeof bundleId === 'string') {
    const launch = launcher(phone, bundleId);
    phone.terminate(bundleId);
    launch();
  }
  const sessionId = sessions.start();
  if (typeof bundleId === 'string') sessions.tieTo(bundleId);
  return { sessionId, capabilities: CAPABILITIES };
}

export const SESSION_ROUTES: Route[] = [
  immediate('GET /status', ({ version }) => ({ ...STATUS, build: { ...BUILD, version } })),
  queued('GET /health', () => HEALTH_PAGE),
  queued('POST /session', createSession),
  queued('GET S', ({ sessions }) => ({ sessionId: sessions.activeId, capabilities: CAPABILITIES })),
  immediate('DELETE S', ({ sessions }) => sessions.end()),
  queued('GET S/appium/settings', ({ sessions }) => sessions.settings),
  queued('POST S/appium/settings', ({ sessions, body }) => {
    if (isRecord(body.settings)) sessions.configure(body.settings);
    return sessions.settings;
  }),
];
