import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { endpointIn } from '../../../testing/cli.ts';
import { agentFor } from '../../../testing/rig.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { serveHttp } from './http-endpoint.ts';

/** A client over HTTP whose user never answers. Not every client opens a stream of its own. */
async function withDialogs(listens: boolean) {
  const rig = await rigIn(BUNDLE.settings, [], { config: { policy: { confirm_all: true } } });
  onTestFinished((await serveHttp(rig.host)).close);
  const { url, token } = endpointIn(rig.home);
  const client = new Client({ name: 'Asker', version: '1' }, { capabilities: { elicitation: {} } });
  const dialogs: AbortSignal[] = [];
  client.setRequestHandler(ElicitRequestSchema, (_, { signal }) => new Promise(() => dialogs.push(signal)));
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: { Authorization: `Bearer ${token}` } },
    fetch: async (to, init) =>
      listens || init?.method !== 'GET' ? fetch(to, init) : new Response(null, { status: 405 }),
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { ...rig, ...agentFor(client), areOpen: () => dialogs.map(({ aborted }) => !aborted) };
}

test('a dialog outlasts its call, and closes once the request is answered elsewhere', async () => {
  const rig = await withDialogs(true);
  expect((await rig.tap('General')).refusal.status).toBe('unanswered');
  await expect.poll(rig.areOpen).toEqual([true]);
  await rig.approve();
  await expect.poll(rig.areOpen).toEqual([false]);
});

test('where the client could not be told later, it ends with its call, and the repeat asks again', async () => {
  const rig = await withDialogs(false);
  await rig.tap('General');
  await rig.tap('General');
  await expect.poll(rig.areOpen).toEqual([false, false]);
  expect(rig.owner.approvals()).toHaveLength(1);
});
