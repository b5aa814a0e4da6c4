// biome-ignore-all lint/suspicious/noTemplateCurlyInString: flows write their inputs this way
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { BUNDLE, type Rig, type RigOptions, startRig } from '../../../../testing/rig.ts';
import { centreOf } from '../../../preload/contract/geometry.ts';
import type { Gesture } from '../../../preload/contract/payloads.ts';

let rig: Rig;
afterEach(() => rig.close());

const perform = (gesture: Gesture) => rig.owner.perform('default', gesture);
const keys = (text: string) => perform({ type: 'keys', text });
const swipe = (x: number, y: number, across: number, down: number) =>
  perform({ type: 'swipe', from: { x, y }, to: { x: x + across, y: y + down } });
const view = () => rig.owner.flows.view();
const steps = () => view().open?.steps?.map(({ text }) => text);
const idOf = (at: number) => view().open!.steps![at]!.id;

async function click(...names: string[]) {
  for (const name of names) {
    const { nodes } = await rig.owner.inspect('default', 'fresh');
    const node = nodes.findLast(({ label, identifier, visible }) => visible && (label === name || identifier === name));
    await perform({ type: 'tap', at: centreOf(node!.rect) });
  }
}

async function record(options?: RigOptions) {
  rig = await startRig(options);
  rig.owner.flows.record('default');
}

describe('the recorder', () => {
  it('opens apps by id, restarts each once, and leaves out the way through Home', async () => {
    await record();
    await click('Messages', 'Dana');
    await perform({ type: 'home' });
    await click('Messages');
    await swipe(2, 400, 250, 0);
    expect(steps()).toEqual([
      `launch_app: { app: ${BUNDLE.messages}, fresh: true }`,
      'tap_element: { selector: { kind: Cell, label: Dana } }',
      `launch_app: { app: ${BUNDLE.messages} }`,
      'press: { name: back }',
    ]);
  });

  it('joins a tap on a field, its keys, drawn or typed, and Return into one step', async () => {
    await record();
    await click('Messages', 'Dana', 'composer', 'h', 'o', 'delete', 'shift', 'I');
    await keys(' ${x}y\b\n');
    expect(steps()?.slice(2)).toEqual([
      'type: { selector: { identifier: composer }, text: "hI $${x}", clear: true, submit: true }',
    ]);
  });

  it('writes down no password, no PIN and no private text', async () => {
    await record();
    await click('Shop');
    await rig.owner.flows.recording?.performStep({ alertButton: 'Don’t Allow' });
    await click('Account', 'email');
    await keys('sam@example.com\nhunter two');
    await click('q');
    expect(view().recording?.notice).toContain('“password”');
    await perform({ type: 'home' });
    await click('Settings', 'Passcode', '4', '8');
    expect(steps()?.slice(3)).toEqual([
      'type: { selector: { identifier: email }, text: "${email}", clear: true, submit: true }',
      'type_secret: { selector: { identifier: password }, secret_ref: password }',
      `launch_app: { app: ${BUNDLE.settings}, fresh: true }`,
      'tap_element: { selector: { kind: Cell, label: Passcode } }',
      'type_secret: { secret_ref: pin }',
    ]);
    expect(JSON.stringify([view(), rig.entries()])).not.toMatch(/hunter|sam@/);
  });

  it('names the button of a system alert from its picture', async () => {
    await record();
    await click('Shop');
    await perform({ type: 'tap', at: { x: 170, y: 480 } });
    expect(steps()?.[1]).toBe('alert: { button: Don’t Allow, if_present: true }');
  });

  it('names the button of an app’s own alert from the tree', async () => {
    await record();
    await click('Settings', 'General', 'erase_all', 'Cancel');
    expect([steps()?.at(-1), rig.phone.ledger]).toEqual(['alert: { button: Cancel, if_present: true }', []]);
  });

  it('scrolls to what was tapped next, sets a switch by value, and drops a tap that did nothing', async () => {
    await record();
    await click('Settings', 'Personal Hotspot', 'airplane_mode', 'Long List');
    await swipe(200, 700, 0, -50);
    await swipe(200, 700, 0, -50);
    await click('Row 20');
    expect(steps()?.slice(1)).toEqual([
      'set_value: { selector: { identifier: airplane_mode }, value: on }',
      'tap_element: { selector: { kind: Cell, label: Long List } }',
      'scroll: { direction: down, until: { kind: Cell, label: Row 20 } }',
      'tap_element: { selector: { kind: Cell, label: Row 20 } }',
    ]);
    await click('Row 21');
    rig.owner.flows.edit({ type: 'remove', at: idOf(5) });
    await rig.owner.flows.run('default', {}, 1);
    expect([view().run?.status, rig.phone.setting('long_list')]).toEqual(['passed', 'Row 20']);
  });

  it('records nothing in an app that agents may not see, and says so', async () => {
    await record();
    await click('Wallet');
    expect([steps(), view().recording?.notice]).toEqual([[], expect.stringContaining('not recorded')]);
  });

  it('restarts the app on replay though the phone was halted, and types the same on every run', async () => {
    await record();
    rig.owner.halt('A pause');
    await click('Messages');
    expect([steps(), view().recording?.notice]).toEqual([
      [`launch_app: { app: ${BUNDLE.messages}, fresh: true }`],
      expect.stringContaining('halted'),
    ]);
    rig.owner.resume();
    await click('Dana', 'composer');
    await keys('Hi');
    await rig.owner.flows.run('default', {}, 1);
    expect([view().run?.status, rig.phone.fieldValue('composer')]).toEqual(['passed', 'Hi']);
  });

  it.each([
    [['\b\b\b\bmug'], 'mug'],
    [['\b\b', '\b\b\bm', 'ug'], 'mug'],
    [['\b\by'], 'toy'],
  ])('writes what a field ends up holding, when %j erases what was there', async (bursts, text) => {
    rig = await startRig();
    await click('Messages', 'Dana', 'composer');
    await keys('tote');
    rig.owner.flows.record('default');
    for (const burst of bursts) await keys(burst);
    expect(steps()).toEqual([`type: { selector: { identifier: composer }, text: ${text}, clear: true }`]);
    await keys('tote');
    rig.owner.flows.edit({ type: 'source', source: view().open!.source.replace(`${text}tote`, text) });
    await rig.owner.flows.run('default', {}, 1);
    expect([view().run?.status, rig.phone.fieldValue('composer')]).toEqual(['passed', text]);
  });

  it('goes on after an edit without bringing a removed step back', async () => {
    await record();
    await click('Messages', 'Dana');
    rig.owner.flows.edit({ type: 'remove', at: idOf(1) });
    await perform({ type: 'home' });
    expect(steps()?.slice(1)).toEqual(['press: { name: home }']);
  });
});

describe('a run from the window', () => {
  const SEND = `version: 1
name: Send
steps:
  - launch_app: { app: Messages, fresh: true }
  - tap_element: { selector: { kind: Cell, label: Dana } }
  - type: { selector: { identifier: composer }, text: Hello }
  - tap_element: { selector: { label: Sent } }
`;

  async function openSend(source = SEND.replace('Sent', 'Send')) {
    rig = await startRig({ config: { flows: { step_wait_s: 0 } } });
    const file = join(rig.home, 'flows', 'send.yaml');
    mkdirSync(join(rig.home, 'flows'));
    writeFileSync(file, source);
    rig.owner.flows.open(file);
    return file;
  }

  it('continues from the failed step once that is mended, and asks like any agent', async () => {
    await openSend(SEND);
    await rig.owner.flows.run('default', {}, 1);
    expect(view().run).toMatchObject({ status: 'failed', step: 4, message: expect.stringContaining('“Send”') });
    rig.owner.flows.edit({ type: 'step', at: idOf(3), text: 'tap_element: { selector: { label: Send } }' });
    await Promise.all([rig.owner.flows.goOn('default', {}), rig.approve()]);
    expect([view().run?.status, rig.phone.ledger]).toEqual(['passed', [{ type: 'sent', detail: 'Dana: Hello' }]]);
  });

  it('goes on only where all before it, as it is now written, has passed', async () => {
    const [open, chat, check] = [
      'launch_app: { app: Messages }',
      'expect: { text: Dana }',
      'expect: { text: Nowhere }',
    ];
    const flowOf = (...lines: string[]) => `steps:\n${lines.map((line) => `  - ${line}\n`).join('')}`;
    const file = await openSend(flowOf(open, chat, check, chat));
    const { flows } = rig.owner;
    const onwardWith = (source: string) => {
      writeFileSync(file, source);
      return view().run?.onward;
    };
    await flows.run('default', {}, 1);
    expect(onwardWith(flowOf(open, chat, 'press: { name: back }', check, chat))).toEqual({ step: 3 });
    expect(onwardWith(flowOf('press: { name: home }', open, chat, check, chat))).toHaveProperty('obstacle');
    expect(view().run).toMatchObject({ step: 4, states: { 2: 'passed', 3: 'passed', 4: 'failed' } });
    await expect(flows.goOn('default', {})).rejects.toThrow('have changed');
    writeFileSync(file, flowOf(open, check, chat));
    await flows.goOn('default', {});
    expect(view().run).toMatchObject({ status: 'failed', from: 2, step: 2 });

    writeFileSync(file, `${flowOf(open, check)}finally: [press: { name: home }]`);
    await flows.run('default', {}, 1);
    await expect(flows.goOn('default', {})).rejects.toThrow('clean-up');
    flows.edit({ type: 'remove', at: idOf(1) });
    await flows.run('default', {}, 1);
    expect(view().run).toMatchObject({ status: 'passed', isOutdated: false });
    flows.undo();
    expect(view().run).toMatchObject({ status: 'passed', isOutdated: true });
  });

  it('records beside an edit that was made outside, and not over it', async () => {
    const file = await openSend();
    rig.owner.flows.record('default');
    writeFileSync(file, '# theirs');
    await perform({ type: 'home' });
    expect(view().open?.conflict).toEqual({ theirs: '# theirs', mine: expect.stringContaining('name: home') });
  });

  it('withdraws its request and frees the phone when it is stopped', async () => {
    await openSend();
    const running = rig.owner.flows.run('default', {}, 1);
    await rig.pending();
    expect(() => rig.owner.flows.edit({ type: 'remove', at: idOf(0) })).toThrow('Stop it first');
    rig.owner.flows.stop();
    await running;
    expect(view().run).toMatchObject({ status: 'stopped', step: 4 });
    expect([rig.owner.approvals(), rig.phone.ledger]).toEqual([[], []]);
    expect((await rig.call('press', { name: 'home' })).outcome).toBe('applied');
  });

  it('saves over neither a broken source nor a file that changed meanwhile', async () => {
    const file = await openSend(SEND);
    rig.owner.flows.edit({ type: 'source', source: `${SEND}  - tapp: {}\n` });
    expect(view().open?.problem?.line).toBe(8);
    expect(() => rig.owner.flows.save()).toThrow('line 8');
    rig.owner.flows.edit({ type: 'remove', at: idOf(4) });
    rig.owner.flows.edit({ type: 'name', name: 'Mine' });
    writeFileSync(file, `${SEND}# theirs\n`);
    expect(() => rig.owner.flows.save()).toThrow('changed outside');
    expect([readFileSync(file, 'utf8'), view().open?.name]).toEqual([`${SEND}# theirs\n`, 'Mine']);
  });
});

it('keeps one client’s steps as a flow, and not what another did between them', async () => {
  rig = await startRig();
  const other = { client: { id: 'other', name: 'Other' }, gone: new AbortController().signal };
  await rig.must('launch_app', { app: BUNDLE.settings });
  rig.host.leave('Test agent');
  await rig.host.call('phone_launch_app', { app: BUNDLE.feed }, other);
  rig.host.leave('other');
  await rig.must('launch_app', { app: BUNDLE.messages });
  const kept = (actor?: string) => {
    rig.owner.flows.createFrom({ fromSeq: 0, actor });
    return steps()?.map((text) => /app: ([\w.]+)/.exec(text)?.[1]);
  };
  expect(kept()).toEqual([BUNDLE.settings, BUNDLE.feed, BUNDLE.messages]);
  expect(kept('Test agent')).toEqual([BUNDLE.settings, BUNDLE.messages]);
});
