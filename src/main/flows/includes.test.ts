import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { temporaryFolder } from '../../../testing/rig.ts';
import { bundleOf } from './includes.ts';
import { FlowStore } from './store.ts';
import { flowChecker } from './tools/checker.ts';

const HOME = 'steps:\n  - press: { name: home }\n';
const including = (...files: string[]) => `steps:\n${files.map((file) => `  - flow: { file: "${file}" }\n`).join('')}`;
let home: string;
let store: FlowStore;

function write(files: Record<string, string>) {
  for (const [name, source] of Object.entries(files)) writeFileSync(join(home, name), source);
}

beforeEach(() => {
  home = temporaryFolder();
  mkdirSync(join(home, 'flows/parts'), { recursive: true });
  store = new FlowStore({ own: join(home, 'flows'), others: [] }, flowChecker);
});
afterEach(() => rmSync(home, { recursive: true }));

test('an inline flow includes nothing outside the folders, and cannot tell what is there', () => {
  write({ 'outside.yaml': HOME, 'flows/parts/in.yaml': HOME, 'flows/bridge.yaml': including('../outside.yaml') });
  symlinkSync(join(home, 'outside.yaml'), join(home, 'flows/link.yaml'));
  symlinkSync(home, join(home, 'flows/up'));
  expect(store.loadInline(including('parts/in.yaml')).longestRun).toBe(1);
  expect(store.get('bridge').longestRun).toBe(1);
  for (const file of [
    '../outside.yaml',
    '../none.yaml',
    join(home, 'outside.yaml'),
    'link.yaml',
    'up/outside.yaml',
    'bridge.yaml',
  ])
    expect(() => store.loadInline(including(file)), file).toThrow('no such file is in the flow folders');
  const bundle = { [join(home, 'a.yaml')]: { source: including('outside.yaml') } };
  expect(() => store.loadBundle(bundle)).toThrow('not among `files`');
});

test('a bundle is the same flow as its files', () => {
  write({
    'flows/a.yaml': including('parts/b.yaml', 'c.yaml'),
    'flows/parts/b.yaml': including('../c.yaml'),
    'flows/c.yaml': HOME,
  });
  const saved = store.get('a');
  expect(store.loadBundle(bundleOf(saved)).hash).toBe(saved.hash);
});

test.each([
  [
    { a: including('b.yaml'), b: including('a.yaml') },
    'a.yaml:2: b.yaml:2: a.yaml: flows include each other in a cycle: a.yaml → b.yaml → a.yaml',
  ],
  [{ a: including('gone.yaml') }, 'a.yaml:2: gone.yaml: there is no such file'],
  [{ a: including('b.yaml'), b: `inputs: { user: {} }\n${HOME}` }, 'needs the input user'],
  [
    { a: 'steps: [repeat: { times: 100, steps: [repeat: { times: 100, steps: [press: { name: home }] }] }]' },
    '5000 steps',
  ],
  [{ a: including(...Array(100).fill('b.yaml')), b: including(...Array(100).fill('c.yaml')), c: HOME }, '5000 steps'],
])('broken includes %# are refused when the flow is read', (files, message) => {
  write(Object.fromEntries(Object.entries(files).map(([id, source]) => [`flows/${id}.yaml`, source])));
  expect(() => store.get('a')).toThrow(message);
});
