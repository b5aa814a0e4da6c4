import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { BUNDLE, rigIn, rowIn } from '../../../testing/test-rig.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';

test('--json gives the text, and the same facts as fields', async () => {
  const rig = await rigIn(BUNDLE.messages);
  onTestFinished((await serveHttp(rig.host)).close);
  const { stdout } = await runCli(rig.home, ['call', 'tap_element', '{"selector": {"label": "Dana"}}', '--json']);

  const { text, ...fields } = JSON.parse(stdout);
  expect(fields).toMatchObject({ outcome: 'applied', app: BUNDLE.messages, title: 'Dana' });
  expect(text).toContain(`outcome=applied snapshot=${fields.snapshot} `);
  const { index, rect } = rowIn(text, '"Send"');
  expect(fields.rows).toContainEqual(
    expect.objectContaining({ index, rect, kind: 'Button', label: 'Send', asks: true }),
  );
  expect(fields.rows).toHaveLength(text.match(/^e\d+ /gm).length);
});

test('an MCP client gets no fields unless it asks, since they would cost it tokens', async () => {
  const rig = await rigIn();
  expect(Object.keys(await rig.client.callTool({ name: 'phone_elements' })).sort()).toEqual(['content', 'isError']);
});
