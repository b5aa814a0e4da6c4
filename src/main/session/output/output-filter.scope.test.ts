import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from 'vitest';
import { BUNDLE, type Rig, startRig } from '../../../../testing/rig.ts';
import { startPracticePhone } from '../../practice/practice-phone.ts';

let rig: Rig;
const errorOf = async (tool: string, args?: object) => (await rig.call(tool, args)).refusal?.error;

afterEach(() => rig.close());

test.each([
  ['launch_app', { app: 'Wallet' }],
  ['launch_app', { app: 'COM.APPLE.PASSBOOK' }],
  ['open_url', { url: 'shoebox://cards' }],
  ['open_url', { url: 'https://wallet.apple.com/x' }],
])('%s %j is refused before it is sent', async (tool, args) => {
  rig = await startRig();
  expect(await errorOf(tool, args)).toBe('app_not_allowed');
  expect(rig.sent()).toEqual([]);
});

test('a blocked app is neither seen nor touched, however it got in front, and Home always works', async () => {
  rig = await startRig({ config: { audit: { pictures: true } } });
  expect((await rig.tap('Wallet')).text).toContain('withheld');
  const calls = [
    ['elements', {}],
    ['elements', { ocr: 'force' }],
    ['screenshot', {}],
    ['read_value', { selector: { identifier: 'balance' } }],
    ['wait_for', { text: '$' }],
    ['tap', { x: 100, y: 400 }],
    ['scroll', { direction: 'down' }],
    ['clipboard', { action: 'set', text: 'a' }],
    ['open_url', { url: 'https://example.com' }],
  ] as const;
  for (const [tool, args] of calls) expect(await errorOf(tool, args), tool).toBe('app_not_allowed');
  expect(rig.sent()).toEqual(['/wda/tap']);
  expect((await rig.must('press', { name: 'home' })).text).toContain('Icon "Settings"');
  expect(rig.transcript.join()).not.toMatch(/balance|Transfer/);

  const [entered, left] = rig.entries().filter(({ inputs }) => inputs > 0);
  await expect.poll(() => Object.keys(rig.owner.pictures(left!.seq)), { timeout: 30_000 }).toEqual(['after']);
  await expect.poll(() => Object.keys(rig.owner.pictures(entered!.seq)), { timeout: 30_000 }).toEqual(['before']);
});

test('an allowlist refuses everything else, and a system alert takes the scope of the app beneath', async () => {
  rig = await startRig({ config: { policy: { app_allowlist: ['com.EXAMPLE.*'] } } });
  expect(await errorOf('elements')).toBe('app_not_allowed');
  expect(await errorOf('launch_app', { app: 'Settings' })).toBe('app_not_allowed');
  expect(await errorOf('open_url', { url: 'https://example.com' })).toBe('app_not_allowed');
  expect(await errorOf('open_url', { url: 'unheard-of://x' })).toBe('app_not_allowed');
  expect((await rig.must('launch_app', { app: BUNDLE.shop })).text).toContain('\nalert ');
  await rig.must('alert', { action: 'dismiss' });
  await rig.must('press', { name: 'home' });

  rig.phone.open(BUNDLE.settings);
  rig.phone.faults.raiseAlert({ text: 'Low battery', buttons: ['Close'], system: true });
  expect(await errorOf('alert', { button: 'Close' })).toBe('app_not_allowed');
});

test('input is refused while the app in front cannot be established, but for the way Home', async () => {
  const phone = await startPracticePhone({ latency: { animationMs: 0 } });
  const nameless = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await text(request) : undefined;
    const reply = await fetch(phone.wdaUrl + request.url, { method: request.method, body });
    response.writeHead(reply.status).end((await reply.text()).replaceAll('bundleId', 'unsaid'));
  });
  await once(nameless.listen(0, '127.0.0.1'), 'listening');
  const wda = `http://127.0.0.1:${(nameless.address() as AddressInfo).port}`;
  rig = await startRig({ config: { instances: { nameless: { wda } } } });

  expect(await errorOf('tap_element', { instance: 'nameless', selector: { label: 'Settings' } })).toBe(
    'app_not_allowed',
  );
  expect(phone.inputs()).toEqual([]);
  expect(await errorOf('press', { instance: 'nameless', name: 'home' })).toBeUndefined();
  nameless.close().closeAllConnections();
  await phone.close();
});

test('with the policy off there is no scope, but there is still redaction and halt', async () => {
  rig = await startRig({ config: { policy: { enabled: false } } });
  expect(rig.warnings.join()).toContain('policy.enabled is false');
  await rig.must('launch_app', { app: 'Wallet' });
  await rig.open(BUNDLE.messages, 'Sam');
  expect(rig.transcript.at(-1)).toContain('[redacted]');
  await rig.must('halt');
  expect(await errorOf('press', { name: 'home' })).toBe('session_halted');
});
