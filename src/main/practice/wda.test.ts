import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { WebDriverAgent } from 'appium-webdriveragent';
import { SaxesParser } from 'saxes';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { TestDriver } from '../../../testing/practice-driver.ts';
import { BUNDLE, type PracticePhone } from './practice-phone.ts';
import { centre } from './ui/geometry.ts';

// Silences Appium's logger, which reads this as it loads.
vi.hoisted(() => vi.stubEnv('_TESTING', '1'));

let driver: TestDriver;
let phone: PracticePhone;

beforeEach(async () => {
  driver = await TestDriver.start();
  phone = driver.phone;
});
afterEach(() => phone.close());

function arrival(path: string): Promise<void> {
  return vi.waitFor(() => expect(phone.received.map((one) => one.path)).toContain(path), { timeout: 10_000 });
}

async function xmlAttributes(query: string = ''): Promise<Record<string, string>[]> {
  const found: Record<string, string>[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => found.push(tag.attributes));
  parser.write(String(await driver.get(`/source${query}`))).close();
  return found;
}

describe('sessions', () => {
  it('serves the proxy of appium-webdriveragent', async () => {
    const agent = new WebDriverAgent({ webDriverAgentUrl: phone.wdaUrl, device: { udid: 'practice' } });
    expect(await agent.launch('practice')).toMatchObject({ ready: true });
    const proxy = agent.jwproxy!;
    const icon = await driver.find('Settings');
    await proxy.command('/session', 'POST', { capabilities: { alwaysMatch: {}, firstMatch: [{}] } });
    expect(await proxy.command('/source', 'GET')).toContain('name="Settings"');
    await proxy.command('/wda/tap', 'POST', { ...centre(icon.rect) });
    expect(phone.frontApp()).toBe(BUNDLE.settings);
  });

  it('kills the old session even when the new one is invalid', async () => {
    expect(await driver.send('POST', '/session', {})).toMatchObject({ value: { error: 'session not created' } });
    expect(await driver.post('/wda/tap', { x: 1, y: 1 })).toMatchObject({
      status: 404,
      value: { error: 'invalid session id', message: 'Session does not exist' },
    });
    expect(phone.inputs()).toEqual([]);
  });

  it('keeps only the stream settings after an eviction', async () => {
    await driver.post('/appium/settings', { settings: { snapshotMaxDepth: 60, mjpegServerFramerate: 30, odd: 1 } });
    phone.faults.evictSession();
    expect(await driver.get('/source')).toMatchObject({ error: 'invalid session id' });
    await driver.openSession();
    expect(await driver.get('/appium/settings')).toMatchObject({ snapshotMaxDepth: 50, mjpegServerFramerate: 30 });
  });

  it('abandons queued commands when their session is deleted', async () => {
    phone.faults.hang();
    const launch = driver.post('/wda/apps/launch', { bundleId: BUNDLE.feed });
    await arrival('/wda/apps/launch');
    await driver.send('DELETE', 'S');
    const message = `Session ${driver.sessionId} was deleted while this request was still pending`;
    expect(await launch).toMatchObject({ status: 404, value: { message } });
    phone.faults.release();
    await driver.openSession();
    expect(phone.frontApp()).toBe(BUNDLE.home);
  });

  it('comes back on the same ports without its session', async () => {
    await phone.faults.stop();
    await expect(driver.send('GET', '/status')).rejects.toThrow();
    await phone.faults.restart();
    expect(await driver.get('/source')).toMatchObject({ error: 'invalid session id' });
    expect(await driver.frames(1)).toHaveLength(1);
  });
});

describe('requests', () => {
  it('holds commands behind a hung read, while status and screenshots answer', async () => {
    phone.faults.hangTreeReads();
    const read = driver.get('/source');
    await arrival('/source');
    const launch = driver.post('/wda/apps/launch', { bundleId: BUNDLE.feed });
    await arrival('/wda/apps/launch');
    expect((await driver.send('GET', '/status')).status).toBe(200);
    expect((await driver.screenshot()).toString('latin1', 1, 4)).toBe('PNG');
    expect(phone.inputs()).toEqual([]);
    phone.faults.release();
    expect(await read).toContain(`bundleId="${BUNDLE.home}"`);
    await launch;
    expect(phone.frontApp()).toBe(BUNDLE.feed);
  });

  it('refuses a chunked body', async () => {
    const sent = request(`${phone.wdaUrl}/session`, { method: 'POST', headers: { 'Transfer-Encoding': 'chunked' } });
    const [response] = (await once(sent.end('{}'), 'response')) as [IncomingMessage];
    expect(response.resume().statusCode).toBe(400);
  });

  it.each([
    ['/wda/homescreen', {}, 'unknown command'],
    ['/wda/tap', { x: 1 }, 'invalid argument'],
    ['/wda/apps/launch', { bundleId: 'com.example.absent' }, 'invalid argument'],
    ['/wda/pressButton', { name: 'power' }, 'unknown error'],
    ['/url', { url: 'nothing:here' }, 'unknown error'],
    ['/actions', { actions: [{ type: 'pointer', id: 'finger', actions: [] }] }, 'unknown error'],
    ['/alert/accept', {}, 'no such alert'],
    ['/element/gone/click', {}, 'stale element reference'],
  ])('refuses %s with %j', async (path, body, error) => {
    expect((await driver.post(path, body)).value).toMatchObject({ error });
    expect(phone.inputs()).toEqual([]);
  });

  it('acts on an input whose reply is lost, and not on one that is swallowed', async () => {
    const heard: string[] = [];
    phone.onInput(({ path }) => heard.push(path));
    phone.faults.swallowNextInput();
    expect((await driver.post('/url', { url: 'tel:1' })).status).toBe(200);
    expect(phone.received.at(-1)).toMatchObject({ input: true, acted: false });
    phone.faults.dropNextReply();
    await expect(driver.post('/url', { url: 'tel:2' })).rejects.toThrow();
    expect(phone.ledger).toEqual([{ type: 'called', detail: '2' }]);
    expect(heard).toEqual(['/url']);
  });

  it('stalls the first read after Home unless SpringBoard was activated', async () => {
    phone.faults.stallAfterHome(3_600_000);
    await driver.send('POST', '/wda/homescreen');
    const read = driver.get('/source');
    await arrival('/source');
    await driver.send('GET', '/status');
    expect(phone.received.find(({ path }) => path === '/source')?.acted).toBe(false);
    phone.faults.release();
    await read;
    phone.faults.stallAfterHome(3_600_000);
    await driver.send('POST', '/wda/homescreen');
    await driver.post('/wda/apps/activate', { bundleId: BUNDLE.home });
    expect(await driver.labels()).toContain('Settings');
  });
});

describe('page source', () => {
  it('names the app and leaves out excluded attributes', async () => {
    const [root] = await xmlAttributes('?excluded_attributes=accessible,index');
    expect(root).toMatchObject({ bundleId: BUNDLE.home, processId: expect.stringMatching(/^\d+$/), visible: 'true' });
    expect(root).not.toHaveProperty('index');
  });

  it('stays well formed whatever is typed, and cuts long values', async () => {
    const editor = async (): Promise<string | undefined> =>
      (await xmlAttributes()).find(({ name }) => name === 'signature')?.value;
    await driver.tap('Settings', 'Signature', 'signature');
    await driver.type('<a b="c">&\n\u0000é👩‍👩‍👧\b\ue007');
    expect(await editor()).toBe('<a b="c">&\né\ue007');
    await driver.type('x'.repeat(600));
    expect((await driver.find('signature')).value).toHaveLength(512);
    expect(await driver.screenshot()).not.toHaveLength(0);
  });

  it('cuts a deep tree at the limit and fails above 62 levels', async () => {
    phone.faults.deepTree(55);
    expect(await driver.labels()).not.toContain('Deepest text');
    await driver.post('/appium/settings', { settings: { snapshotMaxDepth: 100 } });
    expect(await driver.labels()).toContain('Deepest text');
    phone.faults.deepTree(70);
    expect(await driver.get('/source')).toMatchObject({ error: 'unknown error' });
  });

  it('grows, fails and renames on request', async () => {
    const { length } = await driver.nodes();
    phone.faults.hugeTree(2000);
    phone.faults.renameLabel('Feed', 'Photos');
    expect(await driver.nodes()).toHaveLength(length + 2000);
    await driver.tap('Photos');
    expect(phone.frontApp()).toBe(BUNDLE.feed);
    phone.faults.failTreeReads();
    expect(await driver.get('/source')).toMatchObject({ error: 'unknown error' });
    expect(phone.treeReads()).toBe(4);
  });

  it('is empty once after a transition', async () => {
    phone.faults.emptyTreeDuringTransitions();
    await driver.tap('Settings');
    expect(await driver.nodes()).toHaveLength(1);
    expect(await driver.labels()).toContain('General');
  });

  it('waits out an animation in XML, up to the cool-off', async () => {
    const rowTop = async (): Promise<number> =>
      Number((await xmlAttributes()).find(({ label }) => label === 'Row 9')?.y);
    await driver.tap('Settings', 'Long List');
    const start = await rowTop();
    phone.latency.animationMs = 200;
    await driver.drag({ x: 200, y: 600 }, 0, -100);
    expect(await rowTop()).toBe(start - 100);
    phone.latency.animationMs = 3_600_000;
    await driver.post('/appium/settings', { settings: { animationCoolOffTimeout: 0.05 } });
    await driver.drag({ x: 200, y: 600 }, 0, -100);
    expect(await rowTop()).toBeGreaterThan(start - 200);
  });
});

describe('the system', () => {
  it('lets a list fly on after a drag that does not rest', async () => {
    await driver.tap('Settings', 'Long List');
    const top = async () => (await driver.find('Row 9'))!.rect.y;
    const start = await top();
    await driver.post('/wda/dragfromtoforduration', { fromX: 200, fromY: 600, toX: 200, toY: 500, duration: 0.1 });
    expect(start - (await top())).toBe(350);
  });

  it('fails each snapshot of a busy app after the deadline, and answers the rest', async () => {
    await driver.tap('Settings');
    await driver.post('/appium/settings', { settings: { accessibilityDeadline: 0.05 } });
    phone.faults.busyApp();
    const before = phone.counts.snapshots;
    expect((await driver.post('/wda/tap', { x: 1, y: 1 })).status).toBe(500);
    for (const path of ['/source', '/window/size', '/element/active'])
      expect(await driver.get(path)).toMatchObject({ message: expect.stringContaining('unresponsive') });
    expect(await driver.get('/wda/apps/list')).toMatchObject([{ bundleId: BUNDLE.settings }]);
    expect((await driver.post('/wda/pressButton', { name: 'home' })).status).toBe(200);
    expect(phone.counts.snapshots - before).toBe(4);
  });

  it('keeps a system alert out of the tree and away from taps', async () => {
    await driver.tap('Shop', 'Cart');
    expect(await driver.labels()).not.toContain('Checkout');
    expect(await driver.labels()).not.toContain('OK');
    expect(await driver.get('/wda/activeAppInfo')).toMatchObject({ bundleId: BUNDLE.shop });
    expect(await driver.get('/wda/apps/list')).toMatchObject([{ bundleId: BUNDLE.home }, { bundleId: BUNDLE.shop }]);
    expect(await driver.get('/wda/alert/buttons')).toEqual(['Don’t Allow', 'OK']);
    expect((await driver.post('/alert/accept', { name: "Don't Allow" })).status).toBe(400);
    await driver.post('/alert/dismiss', { name: 'OK' });
    expect(phone.ledger).toEqual([{ type: 'granted', detail: 'Shop: contacts' }]);
  });

  it('reaches the pasteboard only with the runner in front', async () => {
    await driver.post('/wda/setPasteboard', { content: btoa('early') });
    expect(phone.clipboard).toBe('');
    await driver.post('/wda/apps/activate', { bundleId: BUNDLE.runner });
    await driver.post('/wda/setPasteboard', { content: btoa('hello') });
    expect((await driver.post('/wda/getPasteboard')).value).toBe(btoa('hello'));
  });

  it('accepts a showing system alert when a pasteboard read is blocked', async () => {
    const effects = { Allow: { type: 'granted', detail: 'location' } } as const;
    phone.faults.raiseAlert({ text: 'Use your location?', buttons: ['No', 'Allow'], system: true, effects });
    expect((await driver.post('/wda/getPasteboard')).value).toBe('');
    expect(phone.ledger).toEqual([effects.Allow]);
  });

  it('lets a banner steal a tap', async () => {
    await driver.tap('Settings', 'General');
    phone.faults.raiseBanner();
    expect(await driver.find('NotificationShortLookView')).toMatchObject({ isVisible: '1' });
    await driver.tap('Settings');
    expect(phone.frontApp()).toBe(BUNDLE.messages);
  });

  it('launches nothing while locked, and enters no passcode', async () => {
    phone.open(BUNDLE.feed);
    phone.faults.lock({ passcode: true });
    expect(await driver.get('/wda/locked')).toBe(true);
    expect((await driver.post('/wda/apps/launch', { bundleId: BUNDLE.shop })).status).toBe(500);
    expect((await driver.post('/wda/unlock')).status).toBe(500);
    phone.faults.unlock();
    expect(phone.frontApp()).toBe(BUNDLE.feed);
  });

  it('reports the state of apps', async () => {
    const app = { bundleId: BUNDLE.feed };
    const state = async (): Promise<unknown> => (await driver.post('/wda/apps/state', app)).value;
    await driver.post('/wda/apps/launch', app);
    expect(await state()).toBe(4);
    await driver.post('/wda/pressButton', { name: 'home' });
    expect(await state()).toBe(2);
    expect((await driver.post('/wda/apps/terminate', app)).value).toBe(true);
    expect(await state()).toBe(1);
  });
});
