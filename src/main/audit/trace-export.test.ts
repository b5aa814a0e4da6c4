import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { temporaryFolder } from '../../../testing/rig.ts';
import { Redactor } from '../policy/redactor.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';
import { AuditLog, type EntryDraft } from './audit-log.ts';
import type { EntryRange } from './conditions.ts';
import { type Trace, traceOf } from './trace.ts';
import { saveTrace, tracePieces } from './trace-export.ts';
import { TraceSource } from './trace-source.ts';

const TAP: EntryDraft = {
  time: 1,
  phone: 'default',
  actor: 'Agent',
  actorKind: 'agent',
  kind: 'input',
  tool: 'phone_tap_element',
  arguments: {},
  summary: 'Tapped “Dana”',
  inputs: 1,
  outcome: 'applied',
};
const YES: Partial<EntryDraft> = { verdict: 'approved', approver: 'console' };

let folder: string;
let log: AuditLog;
beforeEach(() => {
  folder = temporaryFolder();
  log = new AuditLog(join(folder, 'audit.db'), { picture_max_age_days: 1, picture_max_mb: 100 });
});
afterEach(() => {
  log.close();
  rmSync(folder, { recursive: true });
});

const add = (entry: Partial<EntryDraft> = {}): number => log.append({ ...TAP, ...entry }, true).seq;
const sourceOf = (range: EntryRange = {}) =>
  new TraceSource(log, range, new Redactor(undefined, new TypedSecrets()), true);
const exported = (format: 'json' | 'html', range?: EntryRange): string =>
  [...tracePieces(sourceOf(range), format)].join('');
const traceFiles = (): string[] => readdirSync(folder).filter((name) => name.startsWith('trace'));

test('the summary links to what was paid, sent and refused, and says who decided', () => {
  const refused = (code: string): Partial<EntryDraft> => ({
    outcome: 'refused',
    inputs: 0,
    error: { code, message: '' },
  });
  add({ ...YES, stakes: { effects: ['send', 'pay'], amount: '$40' } });
  const written = { effects: ['send'], text: 'Write to sam@example.com' };
  add({ verdict: 'allowed', stakes: written, effectsSent: [{ ...written, time: 1, rules: ['family'] }] });
  add(YES);
  add({ ...YES, outcome: 'unknown', stakes: { effects: ['pay'] } });
  add({ ...YES, ...refused('approval_stale'), stakes: { effects: ['pay'] } });
  add({ ...refused('action_rejected_by_policy'), verdict: 'denied', approver: 'terminal', note: 'Too dear' });
  add({
    ...YES,
    tool: 'approval',
    outcome: 'ok',
    inputs: 0,
    summary: 'Approved but not sent: Tap',
    stakes: { effects: ['send'] },
  });
  add({
    ...YES,
    tool: 'approval',
    outcome: 'ok',
    inputs: 0,
    summary: 'Approved and sent: Tap',
  });
  add();
  const batch = add({ ...refused('element_not_found'), tool: 'phone_run_steps' });
  add({ ...refused('element_not_found'), parent: batch });

  const [summary = ''] = exported('html').split('</section>');
  const groups = summary.split('<div class="group ').slice(1);
  const linked = groups.map((group) => [
    /id="(\w+)"/.exec(group)?.[1],
    [...group.matchAll(/#step-(\d+)/g)].map(([, seq]) => Number(seq)),
  ]);
  expect(Object.fromEntries(linked)).toEqual({
    paid: [1],
    sent: [2],
    other: [3, 8],
    uncertain: [4],
    unsent: [5, 7],
    failed: [11],
    refused: [6],
  });
  for (const words of [
    '$40',
    'Approved by the owner, in the window',
    'Under the rule “family”',
    'Write to [redacted]',
    'Denied by the owner, in the terminal',
    'Too dear',
  ])
    expect(summary).toContain(words);
});

test('refused reads do not fold a denied payment away', () => {
  for (let read = 0; read < 5; read++) add({ kind: 'read', inputs: 0, outcome: 'refused', verdict: 'blocked' });
  add({ outcome: 'refused', inputs: 0, verdict: 'denied', stakes: { effects: ['pay'], amount: '$40' } });
  expect(exported('html').split('<details>')[0]).toContain('$40');
});

test('a page says that the phone was simulated, only if it was', () => {
  add();
  expect(exported('html')).not.toContain('practice phone');
  expect(exported('html', { fromSeq: add({ simulated: true }) })).toContain('This ran on the practice phone');
  expect(exported('html')).not.toContain('This ran on the practice phone');
});

test('a page calls each of several phones what the window did', () => {
  add({ ...YES, phoneTitle: 'Dana’s iPhone', stakes: { effects: ['send'] } });
  add({ phone: 'spare' });
  expect(exported('html').match(/(?<=<bdi>)(Dana’s iPhone|spare|default)/g)).toEqual([
    'Dana’s iPhone',
    'Dana’s iPhone',
    'spare',
  ]);
});

test('a page tells of a flow’s alert and of a rule that did not hold, redacted', () => {
  const address = 'sam@example.com';
  const step = { number: '1', file: `${address}.yaml`, line: 2 };
  const seen = { differs: address, nearest: [address], alert: `Write to ${address}?`, buttons: ['No', address] };
  const error = { code: 'action_requires_approval', message: 'Why' };
  add({ outcome: 'refused', verdict: 'asked', error, unmetRule: `No rule for ${address}.`, step });
  add({ outcome: 'refused', error, failure: { step, ...seen } });
  const page = exported('html');
  for (const words of ['Write to [redacted]?', '“No”, “[redacted]”', 'Asked because no rule for [redacted]'])
    expect(page.replace(/<[^>]*>/g, '')).toContain(words);
  expect(page + exported('json')).not.toContain('sam@');
});

test('a page holds each distinct picture once, and JSON gives each step its own, as version 1 does', () => {
  const screens = ['first screen', 'second screen'].map((text) => Buffer.from(text));
  const seqs = Array.from({ length: 250 }, () => add());
  for (const seq of seqs) log.pictures.add(seq, 'before', screens[seq % 2]!);
  const page = exported('html');
  expect(screens.map((screen) => page.split(screen.toString('base64')).length - 1)).toEqual([1, 1]);
  expect(page.match(/<figure>/g)).toHaveLength(250);
  const steps = log
    .get(seqs)
    .map((entry) => ({ ...entry, pictures: { before: screens[entry.seq % 2]!.toString('base64') } }));
  expect(JSON.parse(exported('json'))).toEqual(traceOf(steps));
  expect(JSON.parse(exported('json', { fromSeq: 999 }))).toEqual(traceOf([]));
});

test('no text from the log becomes markup', () => {
  const tagsIn = (text: string): string[] => {
    const stakes = {
      effects: ['send'],
      title: text,
      text,
      amount: `1${text}`,
      subject: `2${text}`,
      appName: `3${text}`,
    };
    const error = { code: text, message: text };
    const told = {
      actor: text,
      phone: text,
      app: text,
      tool: text,
      summary: text,
      note: text,
      arguments: { [text]: text },
      stakes,
      error,
      simulated: true,
      unmetRule: text,
      step: { number: text, file: text, line: 1 },
      failure: {
        step: { number: text, file: text, line: 1 },
        differs: text,
        nearest: [text],
        alert: text,
        buttons: [text],
      },
    };
    const seqs = [
      add({ ...told, ...YES, approver: text }),
      add({ ...told, ...YES, rule: text, phone: 'other', outcome: 'refused' }),
    ];
    log.pictures.add(seqs[0]!, 'before', Buffer.from('screen'));
    return exported('html', { fromSeq: seqs[0] }).match(/<\/?\w*|="/g) ?? [];
  };
  const plain = tagsIn('plain');
  const hostile = fc.string({
    unit: fc.constantFrom('<b>', '</a>', '"', "'", ' x="', '<!--', '&', '“', '”', '$&'),
    minLength: 1,
  });
  fc.assert(
    fc.property(hostile, (text) => void expect(tagsIn(text)).toEqual(plain)),
    { seed: 15, numRuns: 40 },
  );
});

test('a trace agrees with its summary, though the log moves on while it is written', () => {
  const open = log.append({ ...TAP, outcome: 'running' }, false);
  const pieces = tracePieces(sourceOf(), 'json');
  const start = [pieces.next().value, pieces.next().value];
  log.amend({ ...open, outcome: 'applied' }, true);
  add();
  const trace: Trace = JSON.parse([...start, ...pieces].join(''));
  expect(trace).toEqual(traceOf([open]));
});

test('an export that is stopped or cannot be written leaves an earlier file as it was', async () => {
  add();
  const file = join(folder, 'trace.html');
  writeFileSync(file, 'earlier');
  const stop = new AbortController();
  const stopped = saveTrace(sourceOf(), 'html', file, {
    signal: stop.signal,
    onProgress: () => stop.abort(new Error('Stopped')),
  });
  await expect(stopped).rejects.toThrow('Stopped');
  expect([traceFiles(), readFileSync(file, 'utf8')]).toEqual([['trace.html'], 'earlier']);
  await expect(saveTrace(sourceOf(), 'html', join(folder, 'gone', 'a.html'))).rejects.toThrow(
    /^The trace was not saved. The folder for .*a.html is not there.$/,
  );

  const progress: object[] = [];
  await saveTrace(sourceOf(), 'html', file, { onProgress: (made) => progress.push(made) });
  expect([traceFiles(), readFileSync(file, 'utf8'), progress.at(-1)]).toEqual([
    ['trace.html'],
    exported('html'),
    { done: 1, total: 1 },
  ]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
