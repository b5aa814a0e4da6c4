import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { QUICK } from '../../../testing/cli.ts';
import { ownerFor } from '../../../testing/owner.ts';
import { BUNDLE, temporaryFolder } from '../../../testing/rig.ts';
import { type HostOptions, startHost } from '../host/host.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';

async function phones() {
  const start = async () => {
    const phone = await startPracticePhone({ latency: { animationMs: 0 } });
    onTestFinished(phone.close);
    return phone;
  };
  return Promise.all([start(), start()]);
}

async function hostWith(config: string, options: HostOptions = {}, home = temporaryFolder()) {
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  writeFileSync(join(home, 'config.toml'), config);
  const host = await startHost({ window: true, env: { ...QUICK, IOS_MCP_HOME: home }, ...options });
  onTestFinished(host.close);
  const caller = { client: { id: 'agent', name: 'Test agent' }, gone: new AbortController().signal };
  const call = async (tool: string, args: object = {}) => (await host.call(`phone_${tool}`, args, caller)).text;
  return {
    ...ownerFor(host.owner),
    call,
    home,
    close: host.close,
    rules: host.ruleBook,
    config: () => readFileSync(join(home, 'config.toml'), 'utf8'),
  };
}

const saved = (name: string, { wdaUrl }: { wdaUrl: string }) => `[instances.${name}]\nwda = "${wdaUrl}"\n`;

test('two phones run side by side, and a hang on one holds up nothing on the other', async () => {
  const [work, spare] = await phones();
  const { call } = await hostWith(saved('work', work) + saved('spare', spare));
  await call('elements');
  work.faults.hang();
  let answered = false;
  const hung = call('launch_app', { app: 'Messages' }).finally(() => (answered = true));
  expect(await call('launch_app', { app: 'Settings', instance: 'spare' })).toMatch(/^outcome=applied/);
  expect(await call('elements', { instance: 'spare' })).toContain('title="Settings"');
  expect(answered).toBe(false);
  work.faults.release();
  await hung;
  expect([work.frontApp(), spare.frontApp()]).toEqual([BUNDLE.messages, BUNDLE.settings]);
});

test('an unknown or unreachable phone is an error, and nothing goes to another', async () => {
  const [work, spare] = await phones();
  const { call } = await hostWith(saved('work', work) + saved('spare', spare));
  await spare.close();
  const press = async (instance: string) => JSON.parse(await call('press', { name: 'home', instance }));
  expect(await press('Work')).toMatchObject({ error: 'unknown_instance', hint: 'The phones are: work, spare.' });
  expect(await press('spare')).toMatchObject({ error: 'not_drivable', state: 'stopped', sent: false });
  expect(work.inputs()).toEqual([]);
});

test('one phone never gets two sessions', async () => {
  const [work, spare] = await phones();
  const host = await hostWith(saved('work', work) + saved('spare', spare), { wda: `${spare.wdaUrl}/` });
  expect(host.phones().map(({ name }) => name)).toEqual(['spare', 'work']);
  await expect(host.phoneSetup.add('again', { wda: work.wdaUrl })).rejects.toThrow('already, as “work”');
  await expect(hostWith(saved('one', work) + saved('two', work))).rejects.toThrow('same phone as instances.one');
  await expect(hostWith('[instances.one]\nmjpeg = "http://127.0.0.1:1"')).rejects.toThrow('needs either udid, or wda');
});

test('the first phone that the owner adds replaces the practice phone, until it is forgotten', async () => {
  const [work] = await phones();
  const host = await hostWith('# mine\n');
  expect(await host.call('flow_list')).toContain('sample-message');
  for (const wda of ['localhost:8100', '127.0.0.1:8100'])
    await expect(host.phoneSetup.add('Bad', { wda })).rejects.toThrow('Expected an http URL');
  expect(await host.phoneSetup.add('Owner’s iPhone', { wda: work.wdaUrl })).toBe('owners-iphone');
  expect(host.config()).toBe(`# mine\n\n[instances.owners-iphone]\ntitle = "Owner’s iPhone"\nwda = "${work.wdaUrl}"\n`);
  expect(host.phones()).toMatchObject([{ name: 'owners-iphone', title: 'Owner’s iPhone' }]);
  await expect(host.phoneSetup.add('again', { wda: work.wdaUrl })).rejects.toThrow('already, as “Owner’s iPhone”');
  await host.call('launch_app', { app: 'Settings' });
  expect(work.frontApp()).toBe(BUNDLE.settings);
  expect(await host.call('flow_list')).not.toContain('sample-message');

  await host.phoneSetup.forget('owners-iphone');
  expect(host.config()).toBe('# mine\n');
  // The agent was driving, and must not go on as if nothing had changed.
  expect(host.phones()).toMatchObject([{ simulated: true, halt: { by: 'tapwarden' } }]);
});

test('a rule’s sentence gives its phone’s title, or the name of a phone that is not there', async () => {
  const rule = (phone: string) =>
    `[[policy.rules]]\nname = "${phone}"\nthen = "allow"\napp = "${BUNDLE.messages}"\neffect = "send"\nphone = "${phone}"\n`;
  const host = await hostWith(rule('Default') + rule('gone'));
  expect((await host.rules.view()).rules.map(({ sentence }) => sentence)).toEqual([
    expect.stringContaining('on the phone “Practice phone”'),
    expect.stringContaining('on the phone “gone”'),
  ]);
});

test('a phone added during a halt is halted too', async () => {
  const [work, spare] = await phones();
  const host = await hostWith(saved('work', work));
  host.halt('Stop');
  await host.phoneSetup.add('spare', { wda: spare.wdaUrl });
  expect(await host.call('press', { name: 'home', instance: 'spare' })).toContain('session_halted');
  expect(spare.inputs()).toEqual([]);
});

test('one call halts every phone, and each keeps its own reason when another is added', async () => {
  const [[work, spare], [third]] = await Promise.all([phones(), phones()]);
  const host = await hostWith(saved('work', work) + saved('spare', spare));
  work.faults.hang();
  await host.call('halt', { instance: 'spare', reason: 'First' });
  await host.call('halt', { all: true, reason: 'Second' });
  work.faults.release();
  await host.phoneSetup.add('third', { wda: third.wdaUrl });
  expect(host.phones().map(({ halt }) => halt?.reason)).toEqual(['Second', 'First', 'Second']);
});

test('a halt follows a phone to another name, and so does its end', async () => {
  const [work] = await phones();
  const first = await hostWith('', { wda: work.wdaUrl });
  first.halt('Stop');
  await first.close();
  const second = await hostWith(saved('work', work), {}, first.home);
  expect(await second.call('press', { name: 'home' })).toContain('session_halted');
  second.resume();
  await second.close();
  expect((await hostWith('', { wda: work.wdaUrl }, first.home)).phones()[0]?.halt).toBeUndefined();
});

test('after a damaged halts.json, each phone stays halted until it is resumed itself', async () => {
  const [work, spare] = await phones();
  const [home, config] = [temporaryFolder(), saved('work', work) + saved('spare', spare)];
  writeFileSync(join(home, 'halts.json'), '{"version":1,"hal');
  const first = await hostWith(config, { only: ['work'] }, home);
  await first.call('halt', { reason: 'Again' });
  first.resume();
  await first.close();
  const second = await hostWith(config, {}, home);
  expect(second.phones().map(({ halt }) => halt?.reason)).toEqual([undefined, 'halts.json could not be read.']);
});

test('the mirror goes on when another phone takes over its name', async () => {
  const [work] = await phones();
  const host = await hostWith(saved('default', work));
  const sources: string[] = [];
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  host.mirror('default', ({ source }) => sources.push(source), watching.signal);
  await expect.poll(() => sources).toContain('still');
  await host.phoneSetup.forget('default');
  await expect.poll(() => sources).toContain('stream');
});

test('steps on two phones do not become one flow', async () => {
  const [work, spare] = await phones();
  const host = await hostWith(saved('work', work) + saved('spare', spare));
  for (const instance of ['work', 'spare']) await host.call('launch_app', { app: BUNDLE.settings, instance });
  expect(() => host.flows.createFrom({ fromSeq: 0 })).toThrow('several phones');
  host.flows.createFrom({ fromSeq: 0, phone: 'spare' });
  expect(host.flows.view().open?.steps?.map(({ sentence }) => sentence)).toEqual(['Open “Settings” afresh']);
});

test('an invalid call is logged under the phone that it named', async () => {
  const [work, spare] = await phones();
  const host = await hostWith(saved('work', work) + saved('spare', spare));
  await host.call('tap', { instance: 'spare', x: 'left' });
  expect(host.entries(host.findEntries({}))).toMatchObject([{ phone: 'spare', outcome: 'invalid' }]);
});
