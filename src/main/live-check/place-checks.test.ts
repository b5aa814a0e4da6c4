import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { node, toXml } from '../../../testing/trees.ts';
import type { CheckedPhone } from './checked-phone.ts';
import { streamIsPrivate, windowCorner } from './place-checks.ts';

const phoneWith = (instruments: object) => ({ instruments, signal: new AbortController().signal }) as CheckedPhone;

test('a stream that answers at the phone’s own address fails, and one that refuses holds', async () => {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const phone = phoneWith({ streamOnWifi: async () => ({ host: '127.0.0.1', port }) });
  expect((await streamIsPrivate.run(phone)).result).toBe('failed');
  await once(server.close(), 'close');
  expect((await streamIsPrivate.run(phone)).result).toBe('held');
});

test.each([
  [210, 'held'],
  [10, 'failed'],
])('in a window at 200,60, a control at x = %i has %s', async (x, result) => {
  const tree = node(
    'Application',
    { at: [200, 60, 600, 680] },
    node('Button', { label: 'General', at: [x, 100, 80, 40] }),
  );
  expect((await windowCorner.run(phoneWith({ reader: { source: async () => toXml(tree) } }))).result).toBe(result);
});
