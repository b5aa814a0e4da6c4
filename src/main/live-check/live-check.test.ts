import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import type { RigOptions } from '../../../testing/rig.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import type { Finding } from '../../preload/contract/live-check.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import type { AppMaker } from '../practice/apps/install.ts';
import { settingsApp } from '../practice/apps/settings.ts';
import { longListPage } from '../practice/apps/settings-pages.ts';
import type { ListedRow } from '../screen/listed.ts';
import { generalRow } from './general-row.ts';
import { withoutPrivateText } from './report.ts';
import { judgeScroll } from './scroll-check.ts';

const idsOf = (findings: Finding[], wanted: Finding['result']) =>
  findings.filter(({ result }) => result === wanted).map(({ id }) => id);

async function rigForCheck(options: RigOptions = {}) {
  const rig = await rigIn(undefined, [], options);
  const check = async () => {
    await rig.owner.liveChecks.run('default');
    return rig.owner.liveChecks.view()?.findings ?? [];
  };
  return { ...rig, check };
}

test('it holds on the practice phone, changes nothing, ends at Home, is no loop and needs no task', async () => {
  const rig = await rigForCheck({ stream: true, config: { policy: { loop_detection_window: 3, require_task: true } } });
  const findings = await rig.check();
  // The rate that the practice phone reaches depends on this machine's load.
  expect(findings.find(({ id }) => id === 'rate')?.detail).toMatch(/^[\d.]+ frames a second\. A read took \d+ ms/);
  expect(findings.filter(({ id, result }) => result !== 'held' && id !== 'rate')).toMatchObject([
    { id: 'wifi', result: 'skipped' },
    { id: 'window', result: 'skipped' },
  ]);
  expect(rig.typed().join('')).toContain('Tapwarden café 42');
  expect([rig.phone.ledger, rig.phone.frontApp(), rig.phone.setting('airplane_mode')]).toEqual([
    [],
    BUNDLE.home,
    false,
  ]);
  expect(rig.owner.phones()[0]).toMatchObject({ halt: undefined, driver: undefined });
  expect(rig.entries().find(({ tool }) => tool === 'phone_tap_element')).toMatchObject({ actor: 'Live check' });
  const report = rig.owner.liveChecks.report();
  expect(report).toMatch(/\| held \| The stream is .* frames a second of \d+×\d+ px: \d+% of a screenshot/);
  expect(report).not.toMatch(/Alex|127\.0\.0\.1/);
});

test('a tap that the phone ignores and a black picture fail, and the rest goes on', async () => {
  const rig = await rigForCheck();
  rig.phone.faults.blankCapture();
  const stop = rig.phone.onInput(({ path }) => {
    if (path !== '/wda/apps/launch') return;
    rig.phone.faults.swallowNextInput();
    stop();
  });
  const findings = await rig.check();
  expect(idsOf(findings, 'failed')).toEqual(['screenshot', 'tap']);
  expect(idsOf(findings, 'skipped')).toEqual(expect.arrayContaining(['stream', 'stillness', 'back']));
  expect(idsOf(findings, 'held')).toEqual(expect.arrayContaining(['type', 'home']));
});

test('a brief tap that is dropped and a key that is lost are noted, and the slower ways then hold', async () => {
  const rig = await rigForCheck({ stream: true, phone: { scale: 1 }, config: { timing: { settle_ms: 30 } } });
  rig.phone.faults.loseCharacter();
  const stop = rig.phone.onInput(({ path }) => {
    if (path !== '/wda/apps/launch') return;
    rig.phone.faults.swallowNextInput();
    stop();
  });
  const findings = await rig.check();
  expect(idsOf(findings, 'note')).toEqual(expect.arrayContaining(['tap', 'keys']));
  expect(idsOf(findings, 'failed')).toEqual([]);
});

test('a long list is scrolled and measured, and nothing is tapped or typed that is not known', async () => {
  const longSettings: AppMaker = (phone) => ({ ...settingsApp(phone), root: longListPage });
  const rig = await rigForCheck({ apps: [longSettings] });
  expect((await rig.check()).find(({ id }) => id === 'scroll')).toMatchObject({
    result: 'held',
    detail: expect.stringMatching(/^The finger moved \d{3} pt and the list \d{3} pt/),
  });
  expect(rig.paths().filter((path) => /tap|keys|value/.test(path))).toEqual([]);
});

test('it passes the gate, and a no or a halt ends it', async () => {
  const rig = await rigForCheck({ config: { policy: { confirm_all: true } } });
  const [denied] = await Promise.all([rig.check(), rig.deny()]);
  expect([idsOf(denied, 'held'), idsOf(denied, 'failed')]).toEqual([['ready'], ['launch']]);
  rig.owner.halt('Not now');
  expect((await rig.check())[0]).toMatchObject({ result: 'failed', detail: expect.stringContaining('session_halted') });
  expect(rig.arrived()).toEqual([]);
});

test('`doctor --live` uses a running app, says what it cannot measure there, and exits 1 on a failure', async () => {
  const rig = await rigIn();
  onTestFinished((await serveHttp(rig.host)).close);
  rig.phone.faults.blankCapture();
  const file = join(rig.home, 'report.md');
  const { code, stdout } = await runCli(rig.home, ['doctor', '--live', '--json', '--report', file]);
  const { findings } = JSON.parse(stdout);
  expect([code, idsOf(findings, 'failed')]).toEqual([1, ['screenshot']]);
  expect(idsOf(findings, 'skipped')).toContain('visibility');
  expect(readFileSync(file, 'utf8')).toContain('| FAILED | A screenshot shows the screen |');
});

const cells = (offset: number, names = 'abcdefgh') =>
  [...names].map((label, at) => ({
    kind: 'Cell',
    label,
    rect: { x: 0, y: 200 * at - offset, width: 390, height: 44 },
  }));

test.each([
  ['held', 'follows the finger', cells(410), cells(410)],
  ['failed', 'flies past the finger', cells(900), cells(900)],
  ['failed', 'still glides after the answer', cells(400), cells(430)],
  ['failed', 'shows none of its old rows', cells(0, 'stuvwxyz'), cells(0, 'stuvwxyz')],
  ['note', 'ends early', cells(100), cells(100)],
])('%s: a list that %s', (result, _what, after, later) => {
  const [before, ...reads] = [cells(0), after, later] as ListedRow[][];
  expect(judgeScroll({ before: before!, after: reads[0]!, later: reads[1]!, dragged: 400 }).result).toBe(result);
});

test('only General is tapped, in any language where its identifier tells', () => {
  const rows = (...given: object[]) => given as ListedRow[];
  const others = rows({ kind: 'Switch', label: 'General' }, { kind: 'Cell', label: 'Sign Out' });
  expect(generalRow(others)).toBeUndefined();
  const general = { kind: 'Button', label: 'Cài đặt chung' };
  expect(generalRow(rows(...others, { ...general, identifier: 'com.apple.settings.general' }))).toEqual(general);
});

test('a finding keeps nothing that a refusal quotes, and no address, path or UDID', () => {
  const marks = fc.string({ unit: fc.constantFrom('"', '“', '”', '\n', ' ', 'x') });
  fc.assert(
    fc.property(marks, marks, (before, after) => {
      const kept = withoutPrivateText(`element_covered: “${before}Dana${after}” is covered.`);
      expect(kept).toBe('element_covered: … is covered.');
    }),
    { seed: 1 },
  );
  const given = 'At http://10.0.0.7:8100 or 10.0.0.7, /Users/dana/x for dana@example.com on 00008130-000A1B2C3D4E5F60';
  expect(withoutPrivateText(given)).toBe('At … or … … for … on …');
  for (const host of ['danas-iphone.local', 'danas-mac:8100', '[fd00::7]:8100'])
    expect(withoutPrivateText(`ENOTFOUND ${host} again`)).toBe('ENOTFOUND … again');
  const ours = 'Xcode’s tunnel failed after 1.5 s. Set signing.team, or run `tapwarden doctor`.';
  expect(withoutPrivateText(ours)).toBe(ours);
});
