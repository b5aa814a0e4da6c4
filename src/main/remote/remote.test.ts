import { expect, it } from 'vitest';
import { freePort } from '../../../testing/free-port.ts';
import { browserAt, ORIGIN } from '../../../testing/paired-browser.ts';
import { rigIn } from '../../../testing/test-rig.ts';

it('serves nothing on remote.port, and keeps no address from agents, until remote.origin is set', async () => {
  const port = await freePort();
  const off = await rigIn(undefined, [], { config: { remote: { port }, policy: { allowed_sites: ['example.com'] } } });
  expect(off.host.remote).toBeUndefined();
  await expect(browserAt(port).send('/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  await off.must('open_url', { url: `https://example.com/localhost:${port}` });

  await rigIn(undefined, [], { config: { remote: { port, origin: ORIGIN } } });
  expect((await browserAt(port).send('/')).status).toBe(200);
});
