import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SaxesParser } from 'saxes';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { MORNING_NOTE, startAlone } from '../../../../testing/chores.ts';
import { runCli, startCli } from '../../../../testing/cli.ts';
import { BUNDLE, startRig, temporaryFolder } from '../../../../testing/rig.ts';
import { KeyStore } from '../../keys/key-store.ts';
import { serveHttp } from '../../mcp/http-endpoint.ts';
import { startPracticePhone } from '../../practice/practice-phone.ts';
import { placeholderFor } from '../inputs.ts';

const DRAFT = [
  { launch_app: { app: BUNDLE.messages, fresh: true } },
  { tap_element: { selector: { kind: 'Cell', label: 'Dana' } } },
  { type: { selector: { identifier: 'composer' }, text: placeholderFor('words'), clear: true } },
];
const SEND = { tap_element: { selector: { label: 'Send' } } };
const env = { IOS_MCP_FLOWS__STEP_WAIT_S: '0' };
let home: string;

function flowFile(name: string, steps: object[], more = {}) {
  const file = join(home, `${name}.json`);
  writeFileSync(
    file,
    JSON.stringify({ version: 1, name: `${name} <&"\u0007`, inputs: { words: { default: 'Hi' } }, steps, ...more }),
  );
  return file;
}

beforeEach(() => {
  home = temporaryFolder();
});
afterEach(() => rmSync(home, { recursive: true }));

test('flow run exits by the worst result, writes JUnit, and stores no halt', async () => {
  const phone = await startPracticePhone({ scale: 1, latency: { animationMs: 0 } });
  const run = (...args: string[]) => runCli(home, ['flow', 'run', '--wda', phone.wdaUrl, ...args], { env });
  const draft = flowFile('draft', DRAFT, { outputs: { typed: { selector: { identifier: 'composer' } } } });
  const missing = flowFile('missing', [{ tap_element: { selector: { label: 'Nowhere' } } }]);
  const report = join(home, 'report.xml');

  const failing = await run(flowFile('send', [...DRAFT, SEND]), ...Array(6).fill(missing), draft, '--junit', report);
  expect(failing.code).toBe(1);
  expect(failing.stdout).toMatch(
    /Step 4 \(tap_element\): action_requires_approval.*policy\.confirm_destructive.*policy\.approvers/s,
  );
  expect(phone.ledger).toEqual([]);
  expect(existsSync(join(home, 'halts.json'))).toBe(false);
  const tags: Record<string, unknown>[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tags.push({ tag: name, ...attributes }));
  parser.write(readFileSync(report, 'utf8')).close();
  expect(tags[1]).toMatchObject({ tag: 'testsuite', tests: '8', failures: '7', errors: '0' });
  expect(tags.at(-1)).toMatchObject({ tag: 'testcase', name: 'draft <&"\uFFFD' });

  const passing = await run(draft, '--input', 'words=a=b for sam@example.com', '--json');
  expect([passing.code, JSON.parse(passing.stdout)]).toMatchObject([
    0,
    [{ status: 'passed', outputs: { typed: 'a=b for [redacted]' } }],
  ]);

  const trace = join(home, 'trace.json');
  expect((await runCli(home, ['trace', 'export', '-o', trace])).code).toBe(0);
  expect(readFileSync(trace, 'utf8')).not.toContain('sam@');
  expect(await run(trace)).toMatchObject({ code: 2, stdout: expect.stringContaining('needs the input composer') });
  expect((await run(trace, '--input', 'composer=Replayed')).code).toBe(0);
  expect(phone.fieldValue('composer')).toBe('Replayed');

  await phone.close();
  expect(await run(draft)).toMatchObject({ code: 2, stdout: expect.stringContaining('not_drivable') });
}, 180_000);

test('with no phone, or a broken file, flow run exits 2 and says why', async () => {
  writeFileSync(join(home, 'broken.yaml'), 'version: 1\nname: B\nsteps:\n  - tap: { x: 1 }');
  const { code, stdout } = await runCli(home, ['flow', 'run', join(home, 'broken.yaml'), flowFile('draft', DRAFT)]);
  expect([code, stdout]).toEqual([2, expect.stringMatching(/broken\.yaml:4: .*`y` is required.*There is no phone/s)]);
});

test('a report is never written over a flow', async () => {
  const [first, second] = [flowFile('first', DRAFT), flowFile('second', DRAFT)];
  const { code, stderr } = await runCli(home, ['flow', 'run', '--practice', '--junit', first, second]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('Name the report')]);
  expect(JSON.parse(readFileSync(first, 'utf8')).steps).toEqual(DRAFT);
});

test('flow check needs no phone, and prints the hash of a sound flow', async () => {
  flowFile('draft', DRAFT);
  flowFile('odd', [{ tap_element: { colour: 'red' } }]);
  const { code, stdout } = await runCli(home, ['flow', 'check', home]);
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(/^ok .*\n +flow_hash = "[0-9a-f]{64}"\nbroken .*odd\.json:1: /),
  ]);
});

test('with a key, a run meets that key’s rule and keeps to its limits, and its failures count', async () => {
  const keys = new KeyStore(home);
  const [cron, reader] = [keys.add({ name: 'cron' }), keys.add({ name: 'reader', readOnly: true })];
  const send = flowFile('send', [...DRAFT, SEND]);
  const run = (key: string, ...args: string[]) =>
    runCli(home, ['flow', 'run', send, ...args], { env: { ...env, TAPWARDEN_KEY: key } });
  expect((await run(reader, '--practice')).stdout).toContain('Your key can only read.');

  const rig = await startAlone([{ ...MORNING_NOTE, agent: 'cron' }], {
    home,
    config: { policy: { max_consecutive_failures: 1 } },
  });
  const endpoint = await serveHttp(rig.host);
  expect(rig.entries()[0]).toMatchObject({ actor: 'reader (key)', simulated: true });
  keys.revoke('reader');
  const missing = flowFile('missing', [{ expect: { text: 'Nowhere', timeout_s: 0 } }]);
  const [revoked, keyed] = await Promise.all([run(reader), run(cron, missing)]);
  expect(revoked).toMatchObject({ code: 2, stdout: expect.stringContaining('refused the key') });
  expect(keyed.stdout).toMatch(/^passed: send.*failed: missing.*wanted:/s);
  expect(rig.entries().find(({ rule }) => rule)).toMatchObject({ actor: 'cron (key)', rule: 'Morning note' });
  expect([rig.phone.ledger.length, rig.owner.phones()[0]?.halt?.by]).toEqual([1, 'tapwarden']);
  await endpoint.close();
  await rig.close();
});

test('on a host of its own, a run with a key is not asked on its terminal, and its halt is stored', async () => {
  const key = new KeyStore(home).add({ name: 'cron' });
  const link = flowFile('link', [{ open_url: { url: 'tel:5550100' } }]);
  const missing = flowFile('missing', [{ expect: { text: 'Nowhere' } }]);
  const args = (token: string) => ['flow', 'run', '--practice', '--key', token, link, missing];
  const strict = { ...env, IOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES: '1' };
  const { stdout } = await startCli(home, args(key), { env: strict, tty: true }).exited;
  expect(stdout).toContain('There is nobody to ask.');
  expect(JSON.parse(readFileSync(join(home, 'halts.json'), 'utf8')).halts).toMatchObject([{ by: 'tapwarden' }]);

  const [unknown, empty] = await Promise.all([runCli(home, args('x'.repeat(43))), runCli(home, args(''))]);
  expect(unknown).toMatchObject({ code: 2, stdout: expect.stringContaining('refused the key') });
  expect(empty).toMatchObject({ code: 2, stdout: expect.stringContaining('That is no key') });
});

test('flow run uses the running app, and waits there for an approval', async () => {
  const rig = await startRig({ home });
  const endpoint = await serveHttp(rig.host);
  const running = runCli(home, ['flow', 'run', flowFile('send', [...DRAFT, SEND])]);
  expect((await rig.pending()).agent).toBe('Command line');
  await runCli(home, ['status']);
  expect(rig.owner.phones()[0]?.driver).toBe('Command line');
  await rig.approve();
  expect((await running).code).toBe(0);
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Hi' }]);

  await rig.must('halt');
  expect((await runCli(home, ['flow', 'run', flowFile('draft', DRAFT)])).stdout).toMatch(/halted.*\n +Press Resume/);
  await endpoint.close();
  await rig.close();
});

test('a chore waits for its turn, has no green report until it ends, and announces only a failure', async () => {
  const notices: string[] = [];
  const topic = createServer(async (request, response) => response.end(`${notices.push(await text(request))}`));
  await once(topic.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => topic.close().closeAllConnections());
  const rig = await startRig({ home });
  const endpoint = await serveHttp(rig.host);
  const report = join(home, 'report.xml');
  const notifying = { IOS_MCP_REMOTE__NOTIFY_URL: `http://127.0.0.1:${(topic.address() as AddressInfo).port}/topic` };
  const run = (...args: string[]) =>
    runCli(home, ['flow', 'run', flowFile('draft', DRAFT), '--junit', report, ...args], { env: notifying });

  await rig.must('launch_app', { app: BUNDLE.settings });
  const late = await run('--wait', '1s');
  expect([late.code, late.stdout, notices]).toEqual([1, expect.stringContaining('phone_in_use'), ['A chore failed']]);

  const refusals = () => rig.entries().filter(({ error }) => error?.code === 'phone_in_use').length;
  const before = refusals();
  const waiting = run();
  await expect.poll(refusals, { timeout: 30_000 }).toBe(before + 1);
  expect(readFileSync(report, 'utf8')).toMatch(/errors="1".*ended before this flow did/s);
  rig.host.leave('Test agent');
  expect([(await waiting).code, rig.phone.fieldValue('composer'), notices.length]).toEqual([0, 'Hi', 1]);
  expect(readFileSync(report, 'utf8')).toContain('failures="0" errors="0"');
  await endpoint.close();
  await rig.close();
});

test('a misspelt app lists those on Home, and a tap with a name points to tap_element', async () => {
  const files = [flowFile('app', [{ launch_app: 'Setings' }]), flowFile('tap', [{ tap: 'General' }])];
  const { stdout } = await runCli(home, ['flow', 'run', '--practice', ...files], { env });
  expect(stdout).toMatch(/apps: .*"Settings"/);
  expect(stdout).toContain('Write `tap_element: { selector: { label: General } }`');
}, 60_000);
