import { once, setMaxListeners } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Input } from '../driver/input.ts';
import { atAddress, wdaDriver } from './driver.ts';

const TAP: Input = { type: 'tap', at: { x: 1, y: 2 } };
const { signal: patient } = new AbortController();
setMaxListeners(0, patient);

const answer = (reply: ServerResponse, value: unknown, status = 200) =>
  void reply.writeHead(status).end(JSON.stringify({ value }));
const gone = (message: string) => (reply: ServerResponse) =>
  answer(reply, { error: 'invalid session id', message }, 404);
const FATES = {
  answered: (reply: ServerResponse) => answer(reply, false),
  late: (reply: ServerResponse) => void delay(5).then(() => answer(reply, false)),
  cut: (reply: ServerResponse) => void reply.destroy(),
  evicted: gone('Session does not exist'),
  deleted: gone('Session 1 was deleted while this request was still pending'),
  failed: (reply: ServerResponse) => answer(reply, { error: 'unknown error', message: 'It broke' }, 500),
  verbose: (reply: ServerResponse) => answer(reply, { error: 'x'.repeat(5e6), message: 'It broke. '.repeat(5e5) }, 500),
  silent: () => undefined,
  foreign: (reply: ServerResponse) => void reply.end('<html>'),
};
type Fate = keyof typeof FATES;

/** A WDA that keeps sessions, and gives each other command the next of `fates`. */
async function scriptedWda(fates: Fate[] = [], timeoutMs = 20_000, version = '16.15.3') {
  const seen = { sessions: 0, deleted: [] as string[], mostAtOnce: 0 };
  const commands: { path: string; body: string; headers: IncomingHttpHeaders; fate: Fate }[] = [];
  const open = new Set<ServerResponse>();
  const server = createServer(async (request, reply) => {
    const [body, url] = [await text(request), request.url!];
    if (request.method === 'DELETE') return answer(reply, seen.deleted.push(url));
    if (url === '/status') return answer(reply, { build: { version } });
    if (url === '/session') return answer(reply, { sessionId: `${++seen.sessions}` });
    if (/\/(wda\/screen|appium\/settings)$/.test(url)) return answer(reply, { scale: 3 });
    const fate = fates.shift() ?? 'answered';
    commands.push({ path: url, body, headers: request.headers, fate });
    const waiting = [...open.add(reply)].filter((each) => !each.writableEnded && !each.destroyed);
    seen.mostAtOnce = Math.max(seen.mostAtOnce, waiting.length);
    FATES[fate](reply);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const device = wdaDriver(
    atAddress({ wda: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }),
    () => timeoutMs,
  );
  const stop = () => server.close().closeAllConnections();
  onTestFinished(() => {
    device.close();
    stop();
  });
  const wire = { left: false };
  const send = (input: Input = TAP, signal = patient) =>
    device.input.send(input, signal, (left) => Object.assign(wire, { left }));
  return { ...device, seen, commands, fates, wire, send, stop };
}

describe('the WDA client', () => {
  test('states the length in bytes and never chunks', async () => {
    const wda = await scriptedWda();
    await wda.send({ type: 'keys', text: '東京 👋' });
    const { body, headers } = wda.commands[0]!;
    expect(JSON.parse(body)).toEqual({ value: ['東京 👋'] });
    expect([headers['content-length'], headers['transfer-encoding']]).toEqual([
      `${Buffer.byteLength(body)}`,
      undefined,
    ]);
  });

  test('gives WDA one command at a time, in order, in one session', async () => {
    const wda = await scriptedWda(Array(6).fill('late'));
    await Promise.all([0, 1, 2].flatMap(() => [wda.reader.isLocked(patient), wda.send()]));
    expect(wda.commands.map(({ path }) => path)).toEqual(
      [0, 1, 2].flatMap(() => ['/session/1/wda/locked', '/session/1/wda/tap']),
    );
    expect(wda.seen).toMatchObject({ sessions: 1, mostAtOnce: 1 });
  });

  test.each(['cut', 'evicted', 'deleted'] as const)(
    'reads once more, and only once, when a read is %s',
    async (fate) => {
      const wda = await scriptedWda([fate, 'answered', fate, fate]);
      expect(await wda.reader.isLocked(patient)).toBe(false);
      await expect(wda.reader.isLocked(patient)).rejects.toThrow();
      expect(wda.commands).toHaveLength(4);
    },
  );

  test.each(['16.12.7', '16.15.3'])(
    'repeats an input only if it certainly did not run, and says whether it may have (%s)',
    async (version) => {
      const wda = await scriptedWda([], 20_000, version);
      const fate = fc.constantFrom<Fate>('answered', 'late', 'cut', 'evicted', 'deleted', 'failed');
      const property = fc.asyncProperty(fc.tuple(fate, fate, fate), async (fates) => {
        wda.fates.splice(0, Infinity, ...fates);
        wda.commands.length = 0;
        const result = await wda.send().then(
          ({ acknowledged }) => acknowledged,
          () => 'refused',
        );
        const met = wda.commands.map((command) => command.fate);
        expect(met).toEqual(fates.slice(0, fates[0] === 'evicted' ? 2 : 1));
        const expected = {
          answered: true,
          late: true,
          cut: false,
          deleted: false,
          evicted: 'refused',
          failed: 'refused',
        };
        expect([result, wda.wire.left]).toEqual([
          expected[met.at(-1) as keyof typeof expected],
          met.at(-1) !== 'evicted',
        ]);
      });
      await fc.assert(property, { seed: 4, numRuns: 120 });
    },
  );

  test('deletes the session when a pending input is aborted, and never sends the one behind it', async () => {
    const wda = await scriptedWda(['silent']);
    const halt = new AbortController();
    const sends = Promise.allSettled([wda.send(TAP, halt.signal), wda.send(TAP, halt.signal)]);
    await vi.waitFor(() => expect(wda.commands).toHaveLength(1), 20_000);
    halt.abort(new Error('Halted'));
    expect(await sends).toMatchObject([{ reason: { message: 'Halted' } }, { reason: { message: 'Halted' } }]);
    await vi.waitFor(() => expect(wda.seen.deleted).toEqual(['/session/1']), 20_000);
    expect(wda.commands).toHaveLength(1);
  });

  test.each(['silent', 'cut', 'foreign'] as const)(
    'recalls an input whose reply is %s, by deleting the session',
    async (fate) => {
      const wda = await scriptedWda([fate, 'answered'], 1500);
      expect(await wda.send()).toEqual({ acknowledged: false });
      await vi.waitFor(() => expect(wda.seen.deleted).toEqual(['/session/1']), 20_000);
      await wda.send();
      expect(wda.commands.map(({ path }) => path)).toEqual(['/session/1/wda/tap', '/session/2/wda/tap']);
    },
  );

  test('knows that nothing left when nobody listens', async () => {
    const wda = await scriptedWda();
    await wda.send();
    wda.stop();
    await expect(wda.send()).rejects.toMatchObject({ reason: 'refused', connected: false });
    expect(wda.wire.left).toBe(false);
  });

  test('cuts an error of megabytes to its first 500 characters', async () => {
    const wda = await scriptedWda(['verbose']);
    await expect(wda.send()).rejects.toMatchObject({
      error: `${'x'.repeat(500)}…`,
      message: `${'It broke. '.repeat(50)}…`,
    });
  });

  test('names a server that is not WDA, and a reply of the wrong shape', async () => {
    const wda = await scriptedWda(['foreign']);
    await expect(wda.reader.isLocked(patient)).rejects.toMatchObject({ error: 'not webdriver' });
    await expect(wda.reader.windowSize(patient)).rejects.toMatchObject({ error: 'not webdriver' });
  });
});
