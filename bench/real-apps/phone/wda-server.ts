// As much of WebDriverAgent's protocol as Tapwarden's driver uses, on a phone that only has Safari.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { allNodes } from '../../../src/main/practice/model/tree.ts';
import { centre, type Rect } from '../../../src/main/practice/ui/geometry.ts';
import { WdaError } from '../../../src/main/practice/wda/errors.ts';
import { Listener } from '../../../src/main/practice/wda/listener.ts';
import { TYPE_PREFIX, toXml } from '../../../src/main/practice/wda/source-formats.ts';
import { type Device, SAFARI, SCALE, SCREEN } from './device.ts';

/** `id` is the element in the path, if there is one. */
type Route = (body: unknown, id: string, query: URLSearchParams) => unknown;

const SIZE = { width: SCREEN.width, height: SCREEN.height };
const point = z.object({ x: z.number(), y: z.number() });
const stroke = z.object({ fromX: z.number(), fromY: z.number(), toX: z.number(), toY: z.number() });
const keys = z.object({ value: z.array(z.string()) });

const elementAt = (rect: Rect) => ({ ELEMENT: [rect.x, rect.y, rect.width, rect.height].join('_'), rect });

function routesOf(device: Device): Record<string, Route> {
  const tap = (rect: Rect) => device.act({ type: 'tap', at: centre(rect) });
  const type: Route = (body) => device.act({ type: 'keys', text: keys.parse(body).value.join('') });
  const drag: Route = (body) => {
    const { fromX, fromY, toX, toY } = stroke.parse(body);
    return device.act({ type: 'drag', from: { x: fromX, y: fromY }, to: { x: toX, y: toY } });
  };
  const nodes = async () => allNodes((await device.view()).root);

  async function rectOf(id: string): Promise<Rect> {
    const found = (await nodes()).find(({ rect }) => elementAt(rect).ELEMENT === id);
    if (!found) throw new WdaError('stale element reference', 'The element is no longer there');
    return found.rect;
  }

  async function focusOn(id: string): Promise<void> {
    const { focus } = await device.view();
    if (!focus || elementAt(focus).ELEMENT !== id) await tap(await rectOf(id));
  }

  async function alert() {
    const { alert } = await device.view();
    if (!alert) throw new WdaError('no such alert', 'No dialog is open');
    return alert;
  }

  return {
    'GET /status': () => ({ ready: true, os: { name: 'iOS', version: '17.5' } }),
    'POST /session': () => ({ sessionId: 'browser' }),
    'DELETE ': () => null,
    'POST /appium/settings': () => ({}),
    'GET /wda/screen': () => ({ scale: SCALE, screenSize: SIZE }),
    'GET /window/size': () => SIZE,
    'GET /wda/locked': () => false,
    'GET /wda/apps/list': () => [{ bundleId: SAFARI }],
    'GET /wda/activeAppInfo': () => ({ bundleId: SAFARI }),
    'GET /screenshot': async () => (await device.screenshot()).toString('base64'),
    'GET /source': async (_body, _id, query) => {
      const excluded = new Set(query.get('excluded_attributes')?.split(','));
      return toXml((await device.view()).root, { excluded, bundleId: SAFARI, processId: 1 });
    },
    'GET /alert/text': async () => (await alert()).text,
    'GET /wda/alert/buttons': async () => (await alert()).buttons,
    'POST /alert/accept': async (body) => {
      const { name } = z.object({ name: z.string() }).parse(body);
      await alert();
      const button = (await nodes()).find(({ kind, label }) => kind === 'Button' && label === name);
      if (!button) throw new WdaError('invalid element state', `The dialog has no button named ${name}`);
      await tap(button.rect);
    },
    'GET /element/active': async () => {
      const { focus } = await device.view();
      if (!focus) throw new WdaError('no such element', 'Nothing has the focus');
      return elementAt(focus);
    },
    'POST /elements': async (body) => {
      const { value } = z.object({ value: z.string() }).parse(body);
      return (await nodes()).filter(({ kind }) => TYPE_PREFIX + kind === value).map(({ rect }) => elementAt(rect));
    },
    'POST /element/click': async (_body, id) => tap(await rectOf(id)),
    'POST /element/clear': (_body, id) => focusOn(id).then(() => device.act({ type: 'clear' })),
    'POST /element/value': (body, id, query) => focusOn(id).then(() => type(body, id, query)),
    'POST /wda/keys': type,
    'POST /wda/tap': (body) => device.act({ type: 'tap', at: point.parse(body) }),
    'POST /wda/dragfromtoforduration': drag,
    'POST /wda/pressAndDragWithVelocity': drag,
    'POST /url': (body) => device.act({ type: 'url', url: z.object({ url: z.string() }).parse(body).url }),
  };
}

export async function serveWda(device: Device): Promise<Listener> {
  const routes = routesOf(device);

  function answer(method: string | undefined, { pathname, searchParams }: URL, body: string): unknown {
    const path = pathname.replace(/^\/session\/[^/]+/, '');
    const [, id = '', action] = /^\/element\/([^/]+)\/(\w+)$/.exec(path) ?? [];
    const route = routes[`${method} ${action ? `/element/${action}` : path}`];
    if (!route) throw new WdaError('unknown command', `The browser phone does not serve ${method} ${path}`);
    return route(JSON.parse(body || '{}'), id, searchParams);
  }

  const server = createServer(async (request, response) => {
    let value: unknown;
    try {
      value = await answer(request.method, new URL(`http://phone${request.url}`), await text(request));
    } catch (error) {
      const { status, code, message } = error instanceof WdaError ? error : new WdaError('unknown error', `${error}`);
      response.statusCode = status;
      value = { error: code, message };
    }
    response.end(JSON.stringify({ value: value ?? null }));
  });
  server.keepAliveTimeout = 0;
  const listener = new Listener(server);
  await listener.open();
  return listener;
}
