import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { agentRig } from '../../../testing/agent-rig.ts';
import { SENT, send, withDraft } from '../../../testing/drafted-message.ts';
import { freePort } from '../../../testing/free-port.ts';
import { browserAt, ORIGIN, pairedWith, REMOTE } from '../../../testing/paired-browser.ts';
import type { Rig } from '../../../testing/rig.ts';
import { calls } from '../../../testing/scripted-model.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { RemoteSetup } from './remote-setup.ts';
import { findTailscale } from './tailscale.ts';

const setupOf = ({ host }: Pick<Rig, 'host'>) => new RemoteSetup(host.remote, host.owner.settings, host.owner.changes);

async function startTopic() {
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { bodies, port: (server.address() as AddressInfo).port };
}

it('serves the page, and keeps agents from its address, for just as long as it has one', async () => {
  const port = await freePort();
  const rig = await rigIn(undefined, [], { config: { remote: { port }, policy: { allowed_sites: ['example.com'] } } });
  const setup = setupOf(rig);
  const open = () => rig.call('open_url', { url: `https://example.com/localhost:${port}` });
  await expect(browserAt(port).send('/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });

  await setup.change('origin', `localhost:${port}`);
  expect((await setup.testAddress()).result).toBe('local');
  expect((await open()).refusal.error).toBe('app_not_allowed');
  rig.host.remote.pairing.start();
  expect(rig.host.remote.view().pairing?.code).toEqual({ link: expect.stringContaining('#pair=') });

  await setup.change('origin', `localhost:${(await startTopic()).port}`);
  expect((await setup.testAddress()).sentence).toMatch(/something else answered/);
  await expect(setup.change('origin', 'http://plain.example.test')).rejects.toThrow(/Not saved/);

  await setup.change('origin', undefined);
  await expect(browserAt(port).send('/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  expect((await open()).outcome).toBe('applied');
});

it('gives a new device the request that was waiting, and can bring a revoked one back', async () => {
  const rig = await withDraft({ config: { remote: REMOTE } });
  onTestFinished(rig.close);
  await send(rig);
  const browser = await pairedWith(rig);
  rig.host.remote.revoke('iPad');
  rig.host.remote.restore('iPad');
  await browser.approve((await browser.state()).cards[0]!.id);
  await send(rig);
  expect(rig.phone.ledger).toMatchObject(SENT);
});

it('tells a device of what waits at the desk', async () => {
  const rig = await agentRig([calls('ask_owner', { question: 'Which Dana?' })], { config: { remote: REMOTE } });
  const browser = await pairedWith(rig);
  const atDesk = async () => (await browser.state()).atDesk.map(({ sentence }) => sentence);
  await rig.run();
  expect(await atDesk()).toEqual([expect.stringMatching(/built-in agent asks.*“Which Dana\?”/)]);
  rig.agent.clear();
  rig.owner.halt('Stop');
  await rig.call('resume');
  expect(await atDesk()).toEqual([expect.stringContaining('asks to lift the halt')]);
  rig.owner.resume();
  expect(await atDesk()).toEqual([]);
});

it('posts notices with no page', async () => {
  const { bodies, port } = await startTopic();
  const rig = await withDraft();
  onTestFinished(rig.close);
  await setupOf(rig).change('notify_url', `http://127.0.0.1:${port}/topic`);
  await rig.must('task', { goal: 'Look', read: [BUNDLE.messages] });
  await send(rig);
  await rig.must('task', { end: true });
  rig.owner.halt('Stop');
  await expect
    .poll(() => bodies.toSorted())
    .toEqual(['A phone was halted', 'A receipt is ready', 'You are needed at the desk']);
});

it('has Tailscale serve the page, unless that would replace something else', async () => {
  const rig = await rigIn(undefined, [], { config: { remote: { port: await freePort() } } });
  const write = (name: string, content: string) => writeFileSync(join(rig.home, name), content, { mode: 0o755 });
  write(
    'tailscale',
    `#!/bin/sh\ncd '${rig.home}'\ncase "$1 $2" in\n'status --json') cat status;;\n'serve status') cat served;;\n*) echo "$@" >ran;;\nesac\n`,
  );
  vi.stubEnv('PATH', `${rig.home}:${process.env.PATH}`);
  write('status', '{"BackendState": "NeedsLogin", "Self": {"DNSName": ""}}');
  expect((await findTailscale())?.trouble).toMatch(/Sign in/);

  write('status', JSON.stringify({ BackendState: 'Running', Self: { DNSName: `${new URL(ORIGIN).host}.` } }));
  write('served', '{"TCP": {"443": {"HTTPS": true}}}');
  await expect(setupOf(rig).throughTailscale()).rejects.toThrow(/left alone/);
  write('served', '{}');
  await setupOf(rig).throughTailscale();
  expect(readFileSync(join(rig.home, 'ran'), 'utf8')).toBe(`serve --bg http://127.0.0.1:${rig.host.remote.port}\n`);
  expect((await pairedWith(rig).then((browser) => browser.state())).device).toBe('iPad');
});
