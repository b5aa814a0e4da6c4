import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { temporaryFolder } from '../../../../testing/rig.ts';
import { Drafts } from '../drafts.ts';
import { FlowStore } from '../store.ts';
import { flowChecker } from '../tools/checker.ts';
import { OpenFlow } from './open-flow.ts';
import { RemovedFlows } from './removed-flows.ts';

let home: string;
let file: string;
beforeEach(() => {
  home = temporaryFolder();
  mkdirSync(join(home, 'flows'));
  file = join(home, 'flows', 'a.yaml');
});
afterEach(() => rmSync(home, { recursive: true }));

const flowOf = (...texts: string[]) =>
  `name: A\nsteps:\n${texts.map((text) => `  - expect: { text: ${text} }\n`).join('')}`;
const onDisk = () => readFileSync(file, 'utf8');

/** A start of the app. Without `keepsUnsaved`, nothing is written until Save. */
function start(source?: string, keepsUnsaved = true) {
  if (source) writeFileSync(file, source);
  const unsaved = keepsUnsaved ? join(home, 'unsaved.json') : undefined;
  const store = new FlowStore({ own: join(home, 'flows'), others: [], unsaved }, flowChecker);
  const drafts = new Drafts(store);
  const flow = new OpenFlow(file, drafts, store);
  const view = () => flow.view(() => undefined)!;
  return { flow, view, ids: () => view().steps!.map(({ id }) => id), removed: new RemovedFlows(drafts, store) };
}

it('after an outside edit, a change lands on the step that was shown, or on none', () => {
  const { flow, ids } = start(flowOf('a', 'b', 'c', 'x', 'x'));
  const [, b = '', c = '', x = ''] = ids();
  writeFileSync(file, flowOf('new', 'a', 'b', 'changed', 'x').replaceAll('\n', '\r\n'));
  for (const at of [c, x]) expect(() => flow.edit({ type: 'remove', at })).toThrow('nothing was done');
  flow.edit({ type: 'remove', at: b });
  flow.save();
  expect(onDisk()).toBe(flowOf('new', 'a', 'changed', 'x'));
});

it('keeps each id with its step through any edits, and undoes them all', () => {
  const source = `steps:
  - press: { name: home }
  - repeat: { times: 2, steps: [press: { name: home }, press: { name: home }] }
finally:
  - press: { name: home }
`;
  const edits = fc.array(fc.tuple(fc.constantFrom('add', 'final', 'remove', 'move'), fc.nat(), fc.nat()), {
    maxLength: 6,
  });
  const property = fc.property(edits, (list) => {
    const { flow, view, ids } = start(source, false);
    const mark = (at: string) => flow.edit({ type: 'value', at, keys: ['name'], value: at });
    for (const id of ids()) mark(id);
    for (const [type, one, other] of list) {
      const all = view().steps!;
      const [step, to] = [all[one % all.length], all[other % all.length]];
      const listOf = (each: typeof step) => [each?.isFinal, each?.path.replace(/\d+$/, '')].join();
      const added = { type: 'add', step: { press: { name: 'back' } } } as const;
      if (type === 'final') mark(flow.edit({ ...added, isFinal: true })!);
      else if (type === 'add') mark(flow.edit({ ...added, at: step?.id })!);
      else if (step && type === 'remove') flow.edit({ type, at: step.id });
      else if (step && to && listOf(step) === listOf(to)) flow.edit({ type: 'move', at: step.id, to: to.id });
      expect(view().steps!.map(({ options }) => options.name)).toEqual(ids());
    }
    while (view().canUndo) flow.undo();
    expect(view()).toMatchObject({ source, unsaved: false });
  });
  fc.assert(property, { seed: 31, numRuns: 25 });
});

it.each([
  ['mine', flowOf('mine'), undefined],
  ['theirs', flowOf('theirs'), undefined],
  ['both', flowOf('theirs'), flowOf('mine').replace('name: A', 'name: A copy')],
] as const)(
  'a source that was typed over an older file is a conflict, in which %s can be kept',
  (version, held, copy) => {
    const { flow, view } = start(flowOf('old'));
    writeFileSync(file, flowOf('theirs'));
    flow.edit({ type: 'source', source: flowOf('mine'), typedOver: flowOf('old') });
    expect(() => flow.save()).toThrow('changed outside');
    expect(view().conflict).toEqual({ mine: flowOf('mine'), theirs: flowOf('theirs') });
    expect(() => flow.keep('mine', flowOf('old'))).toThrow('changed again');
    flow.keep(version, flowOf('theirs'));
    expect([onDisk(), view().conflict, view().unsaved]).toEqual([held, undefined, false]);
    if (copy) return expect(readFileSync(join(home, 'flows', 'a-copy.yaml'), 'utf8')).toBe(copy);
    flow.undo();
    expect(view().source).toBe(flowOf(version === 'mine' ? 'theirs' : 'mine'));
  },
);

it('keeps YAML that is half typed through a restart, and saves none of it until it is whole', () => {
  const first = start(flowOf('a', 'b'));
  first.flow.type(first.ids()[1]!, 'expect: { text: ha');
  const { flow, view, ids } = start();
  expect(view().typed).toEqual({ at: ids()[1], text: 'expect: { text: ha' });
  expect(() => flow.save()).toThrow('not valid YAML');
  flow.type(ids()[1]!, 'expect: { text: half }');
  flow.save();
  expect(onDisk()).toBe(flowOf('a', 'half'));
});

it('shows the inputs of an included file that lacks one, names its includers, and brings it back byte for byte', () => {
  const part = join(home, 'flows', 'part.yaml');
  const bytes = '\uFEFFinputs: { who: {} }\r\nsteps: [press: { name: home }]\r\n';
  writeFileSync(part, bytes);
  writeFileSync(join(home, 'flows', 'outer.yaml'), 'steps: [flow: { file: a.yaml }]');
  const { flow, view, ids, removed } = start('name: A\nsteps: [flow: { file: part.yaml }]');
  expect([view().problem?.cause, view().steps?.[0]?.takes]).toEqual([expect.stringContaining('who'), { who: {} }]);
  flow.edit({ type: 'value', at: ids()[0]!, keys: ['flow', 'inputs', 'who'], value: 'Dana' });
  flow.save();
  expect(removed.includersOf(part)).toEqual(['A', 'outer']);
  removed.remove(part);
  expect(existsSync(part)).toBe(false);
  removed.bringBack(removed.list()[0]!.id);
  expect([readFileSync(part, 'utf8'), view().problem, removed.list()]).toEqual([bytes, undefined, []]);
});
