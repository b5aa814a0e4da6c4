import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { doTheTask, replay, TASK_RESULT, TASK_SECRETS } from '../../../../testing/replay-task.ts';
import { BUNDLE, type Rig, type RigOptions, startRig } from '../../../../testing/rig.ts';
import { formatFlow } from '../format.ts';
import { flowFromTrace } from '../from-entries.ts';
import { placeholderFor } from '../inputs.ts';

const SEARCH = {
  app: BUNDLE.shop,
  inputs: { product: { description: 'What to look for' } },
  steps: [
    { launch_app: { app: BUNDLE.shop, fresh: true } },
    { alert: { button: 'Don’t Allow', if_present: true } },
    { type: { selector: { kind: 'SearchField' }, text: placeholderFor('product'), clear: true, submit: true } },
    { wait_for: { selector: { identifier: 'search_result', label_contains: placeholderFor('product') } } },
  ],
  outputs: { found: { selector: { identifier: 'search_result' }, field: 'label' } },
};
const impatient = { config: { flows: { step_wait_s: 0.1 } } };
const sourceOf = (flow: object) => JSON.stringify({ version: 1, name: 'A flow', ...flow });
const tap = (label: string) => ({ tap_element: { selector: { kind: 'Cell', label } } });
let rig: Rig;

async function withFlows(files: Record<string, string>, options?: RigOptions) {
  rig = await startRig(options);
  mkdirSync(join(rig.home, 'flows'));
  for (const [name, source] of Object.entries(files)) writeFileSync(join(rig.home, 'flows', name), source);
}

afterEach(() => rig.close());

describe('a saved flow', () => {
  test('takes inputs as text and gives outputs', async () => {
    await withFlows({ 'search.json': sourceOf(SEARCH) });
    expect((await rig.must('flow_run', { id: 'search', inputs: { product: 'mug' } })).text).toMatch(
      /^outcome=applied flow=passed .*\noutput found="1 result for “mug”"/,
    );
    const odd = `"}, x: ${placeholderFor('product')}`;
    await rig.must('flow_run', { id: 'search', inputs: JSON.stringify({ product: odd }) });
    expect(rig.phone.fieldValue('shop_search')).toBe(odd);
  });

  test.each([
    [{ id: 'search' }, 'needs the input product'],
    [{ id: 'search', inputs: { product: 'a', colour: 'b' } }, 'no input colour'],
    [{ id: 'search', inputs: { product: '\u001b' } }, 'Step 3'],
    [{ id: '../search' }, 'No flow has that id'],
    [{ id: 'broken' }, 'broken.yaml:1'],
  ])('run with %j sends nothing', async (args, words) => {
    await withFlows({ 'search.json': sourceOf(SEARCH), 'broken.yaml': 'version: [' });
    expect((await rig.call('flow_run', args)).refusal).toMatchObject({
      error: 'invalid_argument',
      message: expect.stringContaining(words),
    });
    expect(rig.sent()).toEqual([]);
  });

  test('is offered once on entering its app, after the alert, and listed beside a broken one', async () => {
    await withFlows({ 'search.json': sourceOf(SEARCH), 'broken.yaml': 'version: [' });
    const line = 'flow search "A flow" inputs: product "What to look for"';
    const offer = new RegExp(`\nregistry: .*phone_flow_run.*\n${line}\ne0 `);
    expect((await rig.must('launch_app', { app: BUNDLE.shop })).text).toMatch(new RegExp(`\nalert .*${offer.source}`));
    expect((await rig.must('elements')).text).not.toContain('registry');
    expect((await (await rig.connect('Another agent')).must('elements')).text).toMatch(offer);
    await rig.must('alert', { action: 'dismiss' });
    expect((await rig.must('press', { name: 'home' })).text).not.toContain('registry');
    rig.phone.open(BUNDLE.shop);
    expect((await rig.must('elements')).text).toMatch(offer);

    expect((await rig.must('flow_list', { app: BUNDLE.shop })).text).toMatch(
      new RegExp(`^${line}\nbroken ".*broken.yaml:1: `),
    );
    expect((await rig.must('flow_list', { app: BUNDLE.feed })).text).not.toContain('flow search');
  });
});

describe('a run', () => {
  test('waits for a target that comes late, as one entry', async () => {
    rig = await startRig();
    const running = rig.must('flow_run', { source: sourceOf({ steps: [tap('General')] }) });
    await vi.waitFor(() => expect(rig.phone.treeReads()).toBeGreaterThan(2), 10_000);
    rig.phone.open(BUNDLE.settings);
    expect((await running).text).toContain('title="General"');
    expect(rig.entries().map(({ outcome }) => outcome)).toEqual(['ok', 'applied']);
    const [flow, step] = rig.entries();
    expect([flow?.summary, step?.parent]).toEqual(['Run the flow “A flow”', flow?.seq]);
  });

  test('stops at a renamed button, names the nearest match, and continues from there', async () => {
    rig = await startRig(impatient);
    const source = sourceOf({ steps: [{ launch_app: { app: 'Settings' } }, tap('General'), tap('About')] });
    rig.phone.faults.renameLabel('About', 'About this phone');
    expect((await rig.call('flow_run', { source })).refusal).toMatchObject({
      error: 'element_not_found',
      step: 3,
      steps_done: ['1 launch_app applied', '2 tap_element applied'],
      nearest: expect.arrayContaining([expect.stringContaining('"About this phone"')]),
      differs: 'label is "About this phone", not "About"',
    });
    rig.phone.faults.renameLabel('About', 'About');
    await rig.must('flow_run', { source, from_step: 3 });
    expect(rig.sent()).toEqual(['/wda/apps/launch', '/wda/tap', '/wda/tap']);
  });

  test('outlasts its call and goes on without repeating a step, and repetition in it is no loop', async () => {
    rig = await startRig({ config: { timing: { call_limit_s: 3 } }, phone: { latency: { inputMs: 250 } } });
    rig.phone.open(BUNDLE.settings);
    const flip = { tap_element: { selector: { identifier: 'airplane_mode' } } };
    let result = await rig.call('flow_run', { source: sourceOf({ steps: Array(10).fill(flip) }) });
    expect(result.text).toMatch(/^run=\w+ unfinished: \d of 10 steps/);
    while (result.run) result = await rig.call('flow_run', { run: result.run });
    expect(result.text).toContain('flow=passed');
    expect(rig.sent()).toHaveLength(10);
  });

  test('that keeps failing halts an agent', async () => {
    rig = await startRig({ config: { flows: { step_wait_s: 0 } } });
    for (let run = 0; run < 5; run++) await rig.call('flow_run', { source: sourceOf({ steps: [tap('Nothing')] }) });
    expect(rig.owner.phones()[0]?.halt?.reason).toContain('5 actions');
  });
});

describe('a task done over MCP', () => {
  test('is saved without indexes or secrets, and replays as a flow and from its trace', async () => {
    rig = await startRig(TASK_SECRETS);
    await rig.tap('A false start');
    await doTheTask(rig);
    expect((await rig.must('flow_save', { name: 'Sign in and tell Dana' })).text).toMatch(
      /12 steps.*inputs: email "[^"]*redacted", composer\?\n/s,
    );
    expect((await rig.call('flow_save', { name: 'Sign in and tell Dana' })).refusal.message).toContain(
      'exists already',
    );
    const saved = readFileSync(join(rig.home, 'flows/sign-in-and-tell-dana.yaml'), 'utf8');
    expect(saved).not.toMatch(/\belement:|snapshot|horse|alex@/);
    expect(saved).toContain('- type_secret: { selector: { identifier: password }, secret_ref: shop }');

    const traces = [rig.owner.exportTrace({ format: 'json', pictures: true }), (await rig.must('export_trace')).text];
    const sources = [saved, ...traces.map((trace) => formatFlow(flowFromTrace('Replay', JSON.parse(trace))))];
    for (const [seed, source] of sources.entries()) expect(await replay(source, seed)).toMatchObject(TASK_RESULT);
    expect((await replay(saved, 1, { inputs: {} })).text).toContain('needs the input email');
  }, 120_000);
});

test('a flow that fails after a step took effect says so on its first line', async () => {
  rig = await startRig();
  const nothing = { tap: { x: 195, y: 70 } };
  const source = sourceOf({ steps: [{ launch_app: { app: BUNDLE.settings } }, nothing] });
  expect((await rig.call('flow_run', { source })).text).toMatch(
    /^outcome=no_effect flow=failed partial steps_done=1\/2 /,
  );
  expect((await rig.call('flow_run', { source, from_step: 2 })).text).toMatch(
    /^outcome=no_effect flow=failed snapshot=/,
  );
});
