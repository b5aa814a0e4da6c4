// biome-ignore-all lint/suspicious/noTemplateCurlyInString: flows write their inputs this way
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLE, byId, rigIn } from '../../../../testing/test-rig.ts';

const cell = (label: string) => ({ selector: { kind: 'Cell', label } });

test('a range is saved with named inputs, and replays from wherever its app was left', async () => {
  const rig = await rigIn(BUNDLE.settings);
  await rig.must('tap_element', byId('airplane_mode'));
  await rig.must('launch_app', { app: 'Messages' });
  await rig.must('tap_element', cell('Priya'));
  await rig.must('press', { name: 'back' });
  await rig.must('tap_element', cell('Dana'));
  await rig.must('type', { ...byId('composer'), text: 'Hello Dana, $5' });
  await rig.must('press', { name: 'home' });

  const listed = (await rig.must('flow_save')).text;
  const seq = Number(/seq=(\d+) "Typed/.exec(listed)?.[1]);
  const range = { name: 'Greet', from_seq: seq, to_seq: seq };
  expect((await rig.call('flow_save', { ...range, inputs: { who: 'Dan' } })).refusal.message).toContain('input who');
  expect((await rig.must('flow_save', { ...range, inputs: { who: 'Dana' } })).text.split('\n').slice(-4)).toEqual([
    'steps:',
    `  - launch_app: { app: ${BUNDLE.messages}, fresh: true }`,
    '  - tap_element: { selector: { kind: Cell, label: "${who}" } }',
    '  - type: { text: "Hello ${who}, $5", selector: { identifier: composer }, clear: true }',
  ]);

  for (const who of ['Priya', 'Priya']) {
    expect((await rig.must('flow_run', { id: 'greet', inputs: { who } })).text).toContain('flow=passed');
    expect(rig.phone.fieldValue('composer')).toBe('Hello Priya, $5');
  }
  expect(rig.phone.setting('airplane_mode')).toBe(true);
});

test('a flow holds one client’s steps: the caller’s own, or else the latest client’s', async () => {
  const rig = await rigIn(BUNDLE.settings);
  const [other, bystander] = [await rig.connect('Another'), await rig.connect('A third')];
  await rig.must('tap_element', byId('airplane_mode'));
  rig.host.leave('Test agent');
  await other.must('tap_element', cell('General'));
  for (const [agent, name, own, foreign] of [
    [rig, 'First', /airplane/i, /General/],
    [other, 'Second', /General/, /airplane/i],
    [bystander, 'Third', /General/, /airplane/i],
  ] as const) {
    for (const args of [{}, { name }]) {
      const { text } = await agent.must('flow_save', args);
      expect([own.test(text), foreign.test(text)], text).toEqual([true, false]);
    }
  }
});

test('phone_export_trace gives every entry once and in order, whatever the page size', async () => {
  const rig = await rigIn(BUNDLE.settings);
  const source = 'steps: [expect: { text: General }, expect: { text: Sounds }]';
  for (const _ of [1, 2]) await rig.call('flow_run', { source });
  for (const limit of [1, 2, 3]) {
    const seqs: number[] = [];
    for (let from = 0; seqs.length < 6; ) {
      const { summary, steps } = JSON.parse((await rig.must('export_trace', { from_seq: from, limit })).text);
      seqs.push(...steps.map(({ seq }: { seq: number }) => seq));
      from = summary.next_from_seq;
    }
    expect(seqs.slice(0, 6), `limit ${limit}`).toEqual([1, 2, 3, 4, 5, 6]);
  }
});

test('a source is saved as written, unless it is broken or includes a file outside the folders', async () => {
  const rig = await rigIn();
  const source = 'steps:\n  - press: { name: home }\n';
  writeFileSync(join(rig.home, 'outside.yaml'), source);
  for (const bad of ['steps: [jump: {}]', 'steps: [flow: { file: ../outside.yaml }]'])
    expect((await rig.call('flow_save', { name: 'Bad', source: bad })).refusal?.error).toBe('invalid_argument');
  await rig.must('flow_save', { name: 'Go home', source });
  await rig.must('flow_save', { source: 'name: Twice\nsteps: [flow: { file: go-home.yaml }]' });
  expect(readdirSync(join(rig.home, 'flows'))).toEqual(['go-home.yaml', 'twice.yaml']);
});
