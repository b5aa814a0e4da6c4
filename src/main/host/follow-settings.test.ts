import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectOverHttp, endpointIn } from '../../../testing/cli.ts';
import { temporaryFolder, vision } from '../../../testing/rig.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { startHost } from './host.ts';

test('an edit of mcp.port moves the endpoint, and one to a port that is taken says so', async () => {
  const home = temporaryFolder();
  const setPort = (port: number) => writeFileSync(join(home, 'config.toml'), `[mcp]\nport = ${port}\n`);
  setPort(0);
  const host = await startHost({ practice: true, env: { IOS_MCP_HOME: home }, warn: () => undefined }, vision);
  const endpoint = await serveHttp(host);
  onTestFinished(() => endpoint.close().then(host.close));
  const first = endpoint.url;
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;

  setPort(port);
  await expect.poll(() => host.owner.settings.warnings.join(), { timeout: 10_000 }).toMatch(/stays where.*in use/);
  expect(endpointIn(home).url).toBe(first);

  await once(other.close(), 'close');
  for (const each of [Number(new URL(first).port), port]) {
    setPort(each);
    host.owner.settings.reread();
  }
  await expect.poll(() => endpointIn(home).url).toBe(`http://127.0.0.1:${port}/mcp`);
  expect((await (await connectOverHttp(home, 'Agent')).call('status')).refusal).toBeUndefined();
  await expect(fetch(first)).rejects.toThrow();
  expect(host.owner.settings.warnings).toEqual([]);
});

test('an edit of timing.command_timeout_s holds from the next command', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { config: { timing: { command_timeout_s: 40 } } });
  await rig.must('elements');
  const file = join(rig.home, 'config.toml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('command_timeout_s = 40', 'command_timeout_s = 1.5'));
  rig.host.owner.settings.reread();
  rig.phone.faults.hangTreeReads();
  expect((await rig.call('elements', {}, AbortSignal.timeout(20_000))).refusal.error).toBe('timeout');
  const settings = rig.phone.received.filter(({ path }) => path.endsWith('/appium/settings'));
  expect(settings.at(-1)?.body).not.toEqual(settings[0]?.body);
});
