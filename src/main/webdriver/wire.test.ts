import { once } from 'node:events';
import { type AddressInfo, createServer, Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { overTcp } from './wire.ts';

test('a silent connection is probed, so that one which was dropped fails', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const setKeepAlive = vi.spyOn(Socket.prototype, 'setKeepAlive');
  onTestFinished(() => {
    setKeepAlive.mockRestore();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  (await overTcp(`http://127.0.0.1:${port}`).dial(new AbortController().signal)).destroy();
  expect(setKeepAlive).toHaveBeenCalledWith(true, 30_000);
});
