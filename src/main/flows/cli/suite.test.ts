import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '../../../../testing/cli.ts';
import { BUNDLE, startRig, temporaryFolder } from '../../../../testing/rig.ts';
import { settingsFor } from '../../host/host.ts';
import { startPracticePhone } from '../../practice/practice-phone.ts';
import { openFlows } from '../tools/open-flows.ts';
import { Artifacts } from './artifacts.ts';
import { casesOf } from './cases.ts';
import { readDataTable } from './data.ts';
import { findFlows } from './files.ts';
import { CaseRunner } from './runner.ts';
import { shareOut } from './suite.ts';

const EXAMPLES = join(import.meta.dirname, '../../../../resources/examples');
let home: string;

const write = (name: string, text: string | Buffer) => {
  writeFileSync(join(home, name), text);
  return join(home, name);
};
const find = (target: string) =>
  findFlows(
    target,
    openFlows({ loaded: settingsFor({ env: { IOS_MCP_HOME: home } }) }, home, () => false),
  );
const inputsFrom = (csv: string | Buffer) =>
  casesOf(find(join(EXAMPLES, 'tests/search.yaml')), { table: readDataTable(write('data.csv', csv)) }).map(
    ({ inputs }) => inputs,
  );

beforeEach(() => {
  home = temporaryFolder();
});
afterEach(() => rmSync(home, { recursive: true }));

test.each([
  'search,product,price\n007,"Mug, ""large""",1.50\n',
  '\uFEFFSearch;Product;Price;\r\n\r\n007;"Mug, ""large""";1.50;\r\n;;;\r\n',
  'sep=;\r\nsearch;product;price\r\n007;Mug, "large";1.50\r\n',
  'price\t product \tsearch\tNotes\r1.50\tMug, "large"\t007\tFrom Sam',
])('a table reads the same however it was saved: %j', (csv) => {
  expect(inputsFrom(csv)).toEqual([{ search: '007', product: 'Mug, "large"', price: '1.50' }]);
});

test.each([
  ['search,prodcut\na,b', 'no input is named "prodcut"'],
  ['search,price\na,1,50', 'line 2 has 3 cells'],
  ['search,Search\na,b', 'two columns'],
  ['search\n', 'rows of values'],
  [`search\n${'a\n'.repeat(1001)}`, '1000 rows'],
  [Buffer.from('search\nGröße', 'latin1'), 'CSV UTF-8'],
])('bad table %# is refused with its cause', (csv, cause) => {
  expect(() => inputsFrom(csv)).toThrow(cause);
});

test('a row of empty cells counts if they are quoted', () => {
  expect(inputsFrom('search\r\nmug\r\n\r\n""\r\n')).toEqual([{ search: 'mug' }, { search: '' }]);
  expect(inputsFrom('search,price\n,\n"",\n')).toEqual([{ search: '', price: '' }]);
});

test('a misspelt input is refused with the real ones', () => {
  const flows = find(join(EXAMPLES, 'tests/search.yaml'));
  expect(() => casesOf(flows, { input: { prodct: 'mug' } })).toThrow('Their inputs are: search, product, price.');
});

test('a folder gives its flows but not their parts, and a tag that none has is refused', () => {
  const flows = find(EXAMPLES);
  expect(casesOf(flows, {}).filter(({ problem, file }) => problem || file.includes('parts'))).toEqual([]);
  expect(casesOf(flows, { tag: ['Smoke', 'feed'] })).toHaveLength(4);
  expect(() => casesOf(flows, { tag: ['smok'] })).toThrow('Their tags are: smoke');
});

test('a tagged part runs by itself where the flow that includes it does not, and takes an input in any case', () => {
  write('login.yaml', 'tags: [smoke]\ninputs: { user: { default: a } }\nsteps:\n  - press: home');
  write('buy.yaml', 'tags: [full]\nsteps:\n  - flow: { file: login.yaml }');
  expect(casesOf(find(home), { tag: ['smoke'], input: { User: 'b' } })).toMatchObject([
    { name: 'login', inputs: { user: 'b' } },
  ]);
  expect(casesOf(find(home), { tag: ['smoke', 'full'] })).toMatchObject([{ name: 'buy' }]);
});

test('a pass clears the failures that an earlier run and its retries left', async () => {
  const cases = casesOf(find(write('a.yaml', 'steps: [press: home]')), {});
  const artifacts = new Artifacts(home, cases, undefined);
  const left = [
    ...(await artifacts.keep(cases[0]!, 0, undefined, 'No')),
    ...(await artifacts.keep(cases[0]!, 1, undefined, 'No')),
  ];
  expect(left.filter(existsSync)).toHaveLength(2);
  await artifacts.keep(cases[0]!, 0, undefined, undefined);
  expect(left.filter(existsSync)).toEqual([]);
});

test('every job ends once, and on a working phone if there is one', async () => {
  const phones = fc.array(fc.boolean(), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.scheduler(), fc.nat(8), phones, async (scheduler, count, works) => {
    const jobs = [...Array(count).keys()];
    const ended: number[] = [];
    const sharing = shareOut(jobs, Object.keys(works), {
      whenFree: () => scheduler.schedule(Promise.resolve()),
      run: (job, phone) => scheduler.schedule(Promise.resolve({ job, ran: works[Number(phone)] })),
      isReturned: ({ ran }) => !ran,
      onLost: () => undefined,
      onResult: ({ job }) => ended.push(job),
    });
    expect(await scheduler.waitFor(sharing)).toEqual(jobs.map((job) => ({ job, ran: works.includes(true) })));
    expect(ended.toSorted()).toEqual(jobs);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});

test('a pass on retry is flaky, and a run with an approved effect is not retried', async () => {
  const rig = await startRig({ home, config: { flows: { step_wait_s: 0 } } });
  onTestFinished(rig.close);
  const call = { client: { id: 'runner', name: 'Runner' }, isTestRun: true, gone: new AbortController().signal };
  const calling = vi.fn((tool: string, args: object) => rig.host.call(tool, args, call));
  const runner = new CaseRunner(async () => ({ call: calling, close: rig.close }), 2, undefined);
  const run = async (source: string) =>
    (await runner.run(casesOf(find(write('a.yaml', source)), {})[0]!, 'default')).result;

  const opensLate = `steps: [expect: { text: Photo by Mina }]\nfinally: [launch_app: { app: ${BUNDLE.feed} }]`;
  expect(await run(opensLate)).toMatchObject({
    status: 'passed',
    flaky: true,
    earlier_failures: [expect.stringContaining('a.yaml:1: Step 1')],
  });
  const like = 'steps: [tap_element: { selector: { label: Like, index: 0 } }, expect: { text: Nowhere }]';
  const [result] = await Promise.all([run(like), rig.approve()]);
  expect(result).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('not retried: that could repeat'),
  });
  expect(rig.phone.ledger).toHaveLength(1);
});

test('a folder and a saved id are shared over phones, one of them lost, and a failure leaves its artifacts', async () => {
  const [working, lost] = await Promise.all([0, 1].map(() => startPracticePhone({ latency: { animationMs: 0 } })));
  onTestFinished(() => working?.close());
  write(
    'config.toml',
    `[flows]\nstep_wait_s = 0\n[instances.a]\nwda = "${lost?.wdaUrl}"\n[instances.b]\nwda = "${working?.wdaUrl}"\n`,
  );
  await lost?.close();
  for (const folder of ['flows', 'suite']) mkdirSync(join(home, folder));
  write('flows/saved.yaml', 'steps: [launch_app: { app: Settings }, screenshot: { name: ../Top }]');
  write(
    'suite/sam.yaml',
    `steps:\n  - launch_app: { app: Messages }\n  - flow: { file: part.yaml }\nfinally: [press: { name: home }]`,
  );
  write(
    'suite/part.yaml',
    'steps:\n  - tap_element: { selector: { kind: Cell, label: Sam } }\n  - wait_for: { text: sam@example.com }',
  );
  const [kept, junit] = [join(home, 'kept'), join(home, 'junit.xml')];

  const flags = ['--instance', 'a,b', '--artifacts', kept, '--junit', junit, '--json'];
  const { code, stdout, stderr } = await runCli(home, ['flow', 'run', join(home, 'suite'), 'saved', ...flags]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('a is lost')]);
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'sam', status: 'failed', phone: 'b' },
    { name: 'saved', status: 'passed', phone: 'b', artifacts: [join(kept, 'saved/top.jpg')] },
  ]);
  const texts = ['failure.txt', 'screen.txt', 'trace.html'].map((name) =>
    readFileSync(join(kept, 'sam', name), 'utf8'),
  );
  expect(texts[0]).toMatch(/part\.yaml:3: Step 2\.2 \(wait_for\).*from: .*sam\.yaml:3.*policy\.redact_patterns/s);
  expect(texts[1]).toContain('title="Sam"');
  expect([texts[2]?.includes('Sam'), texts[2]?.includes('Settings”')]).toEqual([true, false]);
  expect(texts.join()).not.toMatch(/sam@|4111 1111/);
  const attached = [...readFileSync(junit, 'utf8').matchAll(/\[\[ATTACHMENT\|(.*?)]]/g)].map(([, file]) => file!);
  expect(attached.filter((file) => existsSync(file))).toHaveLength(5);
  expect(attached.map((file) => statSync(file).mode)).toEqual(Array(5).fill(statSync(junit).mode));
});
