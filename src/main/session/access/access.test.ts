import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BUNDLE, type Rig, startRig, temporaryFolder } from '../../../../testing/rig.ts';
import { placeholderFor } from '../../flows/inputs.ts';

let rig: Rig;
const halt = () => rig.owner.phones()[0]?.halt;
const launch = (app: string = BUNDLE.settings) => rig.call('launch_app', { app });
const reached = (path: string) =>
  vi.waitFor(() => expect(rig.phone.received.map((each) => each.path)).toContain(path), 10_000);

afterEach(async () => {
  vi.useRealTimers();
  await rig.close();
});

describe('halt', () => {
  test('refuses input and withdraws requests until a person resumes, while reads work', async () => {
    rig = await startRig();
    await rig.open(BUNDLE.feed);
    await rig.call('tap_element', { selector: { label: 'Like', index: 0 } });
    await rig.approve();
    await (await rig.connect('A bystander')).must('ios_halt', { reason: 'Looks wrong' });

    expect(rig.owner.approvals()).toEqual([]);
    expect((await launch()).refusal).toMatchObject({ error: 'session_halted', by: 'A bystander', sent: false });
    expect(JSON.parse((await rig.must('status')).text)).toMatchObject({
      drivable: false,
      halt: { reason: 'Looks wrong' },
    });
    await rig.must('elements');
    rig.owner.resume();
    expect((await rig.call('tap_element', { selector: { label: 'Like', index: 0 } })).refusal.error).toBe(
      'action_requires_approval',
    );
    expect(rig.phone.ledger).toEqual([]);
  });

  test('answers and empties the queue while WDA hangs', async () => {
    rig = await startRig();
    rig.phone.faults.hangTreeReads();
    const calls = [launch(), launch(BUNDLE.feed), launch(BUNDLE.shop)];
    await reached('/source');
    await rig.must('halt');
    expect((await Promise.all(calls)).map(({ refusal }) => [refusal.error, refusal.sent])).toEqual(
      Array(3).fill(['session_halted', false]),
    );
    rig.phone.faults.release();
    await rig.must('elements');
    expect(rig.sent()).toEqual([]);
  });

  test('says when an input was already on its way', async () => {
    rig = await startRig({ phone: { latency: { inputMs: 2000 } } });
    const launching = launch();
    await reached('/wda/apps/launch');
    expect((await rig.must('halt')).text).toContain('already on its way');
    expect(halt()?.inputInFlight).toBe(true);
    expect((await launching).refusal).toMatchObject({ error: 'session_halted', sent: true });
    expect(rig.entries().find(({ tool }) => tool === 'phone_launch_app')?.outcome).toBe('unknown');
  });

  test.each([
    ['typing', 'type', { selector: { identifier: 'signature' }, text: 'a'.repeat(300) }],
    ['a batch', 'run_steps', { steps: Array(9).fill({ type: { selector: { identifier: 'signature' }, text: 'a' } }) }],
  ])('stops %s between inputs', async (_what, tool, args) => {
    rig = await startRig();
    await rig.open(BUNDLE.settings, 'Signature');
    rig.phone.onInput(({ path }) => path === '/wda/keys' && rig.owner.halt('Stop'));
    expect((await rig.call(tool, args)).refusal).toMatchObject({ error: 'session_halted', sent: true });
    expect(rig.sent().filter((path) => path === '/wda/keys')).toHaveLength(1);
  });

  test('survives a restart, and so does a halt file that cannot be read', async () => {
    const home = temporaryFolder();
    rig = await startRig({ home });
    rig.owner.halt('Overnight');
    await rig.close();
    rig = await startRig({ home });
    expect((await launch()).refusal.message).toContain('Overnight');
    rig.owner.resume();
    await rig.close();

    writeFileSync(join(home, 'halts.json'), '{"version":1,"hal');
    rig = await startRig({ home });
    expect((await launch()).refusal.error).toBe('session_halted');
    rmSync(home, { recursive: true });
  });

  test('that could not be stored says so, and is stored by the next one', async () => {
    rig = await startRig();
    const file = join(rig.home, 'halts.json');
    mkdirSync(file);
    expect((await rig.must('halt', { reason: 'Full disk' })).text).toContain('could not be stored');
    expect(halt()?.notStored).toContain('halts.json');
    expect(rig.entries().at(-1)?.summary).toContain('could not be stored');
    expect((await launch()).refusal.error).toBe('session_halted');

    rmSync(file, { recursive: true });
    expect((await rig.must('halt')).text).not.toContain('stored');
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ version: 1, halts: [expect.objectContaining(halt())] });
    expect(halt()).not.toHaveProperty('notStored');
  });

  test('phone_resume only asks', async () => {
    rig = await startRig();
    await rig.must('halt');
    expect((await rig.call('ios_resume', { reason: 'All clear' })).refusal.error).toBe('action_requires_approval');
    expect(await rig.pending()).toMatchObject({ kind: 'resume', agentText: 'All clear' });
    await rig.deny();
    expect((await rig.call('resume', { reason: 'All clear' })).refusal.error).toBe('action_rejected_by_policy');
    expect(halt()).toBeDefined();

    await rig.call('resume');
    await rig.approve();
    expect((await launch()).outcome).toBe('applied');
    expect(rig.entries().find(({ tool }) => tool === 'resume')).toMatchObject({
      actorKind: 'person',
      approver: 'console',
    });
  });

  test.each(['person', 'Tapwarden'])('by a client that calls itself %s is shown as an agent’s', async (name) => {
    rig = await startRig();
    await (await rig.connect(name)).must('halt');
    expect(halt()?.by).toBe(`An agent named ${name}`);
    expect(rig.entries().at(-1)).toMatchObject({ actor: `An agent named ${name}`, actorKind: 'agent' });
  });

  test('does not stop the person', async () => {
    rig = await startRig();
    rig.phone.open(BUNDLE.wallet);
    rig.owner.halt('Mine now');
    await rig.owner.perform('default', { type: 'home' });
    expect(rig.phone.frontApp()).toBe(BUNDLE.home);
  });
});

describe('the automatic halts', () => {
  test('five failures in a row halt; reads and policy refusals count for nothing', async () => {
    rig = await startRig();
    for (let failure = 0; failure < 4; failure++) {
      await rig.tap('No such row');
      await rig.must('elements');
      await launch(BUNDLE.wallet);
    }
    expect(halt()).toBeUndefined();
    rig.phone.faults.swallowNextInput();
    expect((await rig.tap('Settings')).text).toContain('halted');
    expect(halt()).toMatchObject({ by: 'tapwarden', reason: expect.stringContaining('5 actions in a row') });
  });

  test.each([
    ['two screens', [BUNDLE.settings, BUNDLE.feed], 6],
    ['a longer cycle', [BUNDLE.settings, BUNDLE.feed, BUNDLE.messages, BUNDLE.calls], 12],
  ])('circling %s halts, whatever the clock does', async (_what, apps, actions) => {
    rig = await startRig({ phone: { liveliness: { clock: true } } });
    for (let action = 0; action < actions; action++) {
      expect(halt()).toBeUndefined();
      await launch(apps[action % apps.length]);
    }
    expect(halt()?.by).toBe('tapwarden');
  });

  test('flows that go back and forth halt, and one flow with new inputs does not', async () => {
    rig = await startRig();
    const flow = (step: object, inputs?: object) =>
      JSON.stringify({ version: 1, name: 'A flow', inputs, steps: [step] });
    const copy = flow({ clipboard: { action: 'set', text: placeholderFor('text') } }, { text: {} });
    for (const text of 'abcdefg') await rig.must('flow_run', { source: copy, inputs: { text } });
    for (let runs = 0; runs < 6; runs++) {
      expect(halt()).toBeUndefined();
      await rig.must('flow_run', { source: flow({ launch_app: { app: runs % 2 ? BUNDLE.feed : BUNDLE.settings } }) });
    }
    expect(halt()?.reason).toContain('at most two screens');
  });

  test('a flow that passes once a day is no loop', async () => {
    rig = await startRig();
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    const source = JSON.stringify({ version: 1, name: 'Daily', steps: [{ launch_app: { app: BUNDLE.settings } }] });
    for (let day = 0; day < 7; day++) {
      rig.phone.open(BUNDLE.feed);
      await rig.must('flow_run', { source });
      vi.setSystemTime(Date.now() + 24 * 3_600_000);
    }
    expect(halt()).toBeUndefined();
  });

  test('a game whose tree never changes is no loop', async () => {
    rig = await startRig();
    await rig.open(BUNDLE.game);
    for (let tap = 0; tap < 7; tap++) await rig.must('tap', { x: 195, y: 490 });
    expect(halt()).toBeUndefined();
  });
});

describe('one driver at a time', () => {
  test('another client may read, and may drive once the first has idled a minute or left', async () => {
    rig = await startRig();
    const other = await rig.connect('Another agent');
    await launch();
    expect((await other.call('press', { name: 'home' })).refusal).toMatchObject({ error: 'phone_in_use', sent: false });
    await other.must('elements');

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000, shouldAdvanceTime: true });
    await other.must('press', { name: 'home' });
    expect((await launch()).refusal.message).toContain('Another agent');
    rig.host.leave('Another agent');
    expect((await launch()).outcome).toBe('applied');
  });

  test('the 33rd waiting call is refused, and halt still is not', async () => {
    rig = await startRig();
    rig.phone.faults.hangTreeReads();
    const reads = Array.from({ length: 32 }, () => rig.call('elements'));
    expect((await rig.call('elements')).refusal).toMatchObject({
      error: 'too_large',
      message: expect.stringContaining('32'),
    });
    await rig.must('halt');
    rig.phone.faults.release();
    expect((await Promise.all(reads)).filter(({ refusal }) => refusal)).toEqual([]);
    expect(rig.phone.treeReads()).toBe(1);
  });
});

describe('a take-over', () => {
  test('blinds and stops agents, and is one entry with no targets', async () => {
    rig = await startRig();
    await launch();
    const before = rig.entries().length;
    rig.owner.takeOver('default');
    await rig.owner.perform('default', { type: 'tap', at: { x: 100, y: 650 } });
    await rig.owner.perform('default', { type: 'tap', at: { x: 100, y: 450 } });
    expect(rig.entries().slice(before)).toMatchObject([{ tool: 'take_over', actorKind: 'person', inputs: 0 }]);

    for (const [tool, args] of [
      ['elements'],
      ['screenshot'],
      ['wait_for', { text: 'a' }],
      ['press', { name: 'home' }],
    ] as const) {
      expect((await rig.call(tool, args)).refusal.error).toBe('human_in_control');
    }
    expect((await rig.must('status')).text).not.toContain(BUNDLE.settings);
    rig.owner.handBack('default');
    expect((await rig.must('elements')).text).toContain('title="Passcode"');
  });

  test('outlasts a restart, until the phone is handed back', async () => {
    const home = temporaryFolder();
    const restart = async () => {
      await rig.close();
      rig = await startRig({ home });
    };
    rig = await startRig({ home });
    rig.owner.takeOver('default');
    await restart();
    expect((await rig.call('elements')).refusal.error).toBe('human_in_control');
    expect(rig.entries().at(-2)).toMatchObject({ tool: 'take_over', summary: expect.stringContaining('restart') });
    rig.owner.handBack('default');
    await restart();
    await rig.must('elements');
    rmSync(home, { recursive: true });
  });

  test('phone_ask_human waits for the hand-back, over more than one call', async () => {
    rig = await startRig({ config: { timing: { call_limit_s: 1 } } });
    const { run } = await rig.call('ask_human', { reason: 'Face ID' });
    expect(rig.owner.phones()[0]?.takeover?.request).toEqual({ agent: 'Test agent', reason: 'Face ID' });
    rig.owner.handBack('default');
    expect((await rig.must('ask_human', { run })).text).toContain('handed the phone back');
  });

  test('without a window it goes through an approver, or says that there is none', async () => {
    rig = await startRig({ window: false, config: { policy: { approval_wait_s: 25 } } });
    expect((await rig.call('ask_human', { reason: 'A code' })).refusal.error).toBe('not_supported');
    const agent = await rig.connect('Test agent', async () => {
      expect((await rig.call('elements')).refusal.error).toBe('human_in_control');
      return { action: 'accept', content: { approve: true } };
    });
    await agent.must('ask_human', { reason: 'A code' });
    await rig.must('elements');
  });

  test('without a window it outlasts a halt, a resume and its question’s expiry, until somebody answers', async () => {
    rig = await startRig({ window: false });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    const unanswered = await rig.connect('Test agent', () => ({ action: 'cancel' }));
    const ask = () => unanswered.call('ask_human', { reason: 'A code' });
    await ask();
    for (const event of [() => rig.must('halt'), () => rig.owner.resume(), () => vi.advanceTimersByTime(11 * 60_000)]) {
      await event();
      expect((await ask()).refusal.error).toBe('action_requires_approval');
      expect((await rig.call('elements')).refusal).toMatchObject({
        error: 'human_in_control',
        hint: expect.stringContaining('phone_ask_human'),
      });
    }

    const other = await rig.connect('Another agent', () => ({ action: 'accept', content: { approve: true } }));
    await other.call('ask_human', { reason: 'Are you done?' });
    await expect.poll(() => rig.owner.phones()[0]?.takeover).toBeUndefined();
    expect(rig.owner.approvals()).toEqual([]);
  });
});
