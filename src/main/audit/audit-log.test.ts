import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { killRepeatedly } from '../../../testing/kill-run.ts';
import { BUNDLE, type Rig, rowIn, startRig, temporaryFolder } from '../../../testing/rig.ts';
import { AuditLog, type EntryDraft } from './audit-log.ts';
import { SCHEMA_VERSION } from './schema.ts';

describe('what is recorded', () => {
  let rig: Rig;
  beforeEach(async () => {
    rig = await startRig();
  });
  afterEach(() => rig.close());

  test('an input has its target, tier, fingerprints, verdict and outcome', async () => {
    await rig.open(BUNDLE.settings);
    const { text, snapshot } = await rig.must('elements');
    const { index, at } = rowIn(text, 'Airplane');
    await rig.must('tap_element', { element: index, snapshot });
    await rig.must('tap', at);
    await rig.must('tap_element', { selector: { identifier: 'airplane_mode' } });
    rig.phone.faults.renameLabel('Airplane Mode', 'Flight Mode');
    await rig.must('tap_element', { element: index, snapshot });

    const [first, second, ...rest] = rig.entries().slice(-4);
    expect(first).toMatchObject({
      phone: 'default',
      actor: 'Test agent',
      tool: 'phone_tap_element',
      arguments: { element: index, snapshot },
      summary: 'Tapped “Airplane Mode”',
      app: BUNDLE.settings,
      target: { kind: 'Switch', selector: { identifier: 'airplane_mode' } },
      touch: { from: at },
      verdict: 'allowed',
      outcome: 'applied',
      durationMs: expect.any(Number),
    });
    expect([first, second, ...rest].map((entry) => entry?.tier)).toEqual([
      'exact',
      'coordinate',
      'selector',
      'identifier',
    ]);
    expect(first?.fingerprint?.after).not.toBe(first?.fingerprint?.before);
    expect(second?.fingerprint).toEqual({ before: first?.fingerprint?.after, after: first?.fingerprint?.before });
  });

  test('reads, refusals, invalid calls, halts and resumes are entries, in order', async () => {
    await rig.call('elements');
    await rig.call('launch_app', { app: 'Wallet' });
    await rig.call('tap', { x: 'left' });
    await rig.call('no_such_tool');
    await rig.call('halt', { reason: 'Why not' });
    await rig.call('press', { name: 'home' });
    rig.owner.resume();
    expect(rig.entries().map(({ seq, tool, outcome, verdict }) => [seq, tool, outcome, verdict])).toEqual([
      [1, 'phone_elements', 'ok', undefined],
      [2, 'phone_launch_app', 'refused', 'blocked'],
      [3, 'phone_tap', 'invalid', undefined],
      [4, 'phone_no_such_tool', 'invalid', undefined],
      [5, 'phone_halt', 'ok', undefined],
      [6, 'phone_press', 'refused', 'blocked'],
      [7, 'resume', 'ok', undefined],
    ]);
    expect(rig.owner.findEntries({ status: 'invalid', text: 'NO_SUCH' })).toEqual([4]);
    expect(rig.owner.findEntries({ text: "%' OR 1 --" })).toEqual([]);
  });

  test('what the person types is kept by length only, a touch without its place, and left out of an agent’s trace', async () => {
    await rig.open(BUNDLE.messages, 'Dana');
    await rig.must('tap_element', { selector: { identifier: 'composer' } });
    await rig.owner.perform('default', { type: 'keys', text: 'private' });
    await rig.owner.perform('default', { type: 'tap', at: { x: 60, y: 600 } });
    const own = rig.entries().slice(-2);
    expect(own.map((entry) => [entry.actorKind, entry.arguments, entry.touch])).toEqual([
      ['person', { length: 7 }, undefined],
      ['person', {}, undefined],
    ]);

    const page = JSON.parse((await rig.must('export_trace', { limit: 2 })).text);
    const rest = JSON.parse((await rig.must('export_trace', { from_seq: page.summary.next_from_seq })).text);
    expect([...page.steps, ...rest.steps].map(({ seq }) => seq)).toEqual([1, 2, 3, 6]);
    expect(rest.summary.next_from_seq).toBeUndefined();
  });

  test('with the log unwritable nothing is sent, by an agent or by the person', async () => {
    const squatter = new Database(join(rig.home, 'audit.db'));
    squatter.exec('BEGIN IMMEDIATE');
    expect((await rig.tap('Settings')).refusal).toMatchObject({
      sent: false,
      message: expect.stringContaining('audit log'),
    });
    await expect(rig.owner.perform('default', { type: 'home' })).rejects.toThrow('audit log');
    expect(rig.sent()).toEqual([]);
    squatter.exec('ROLLBACK');
    squatter.close();
    expect((await rig.tap('Settings')).outcome).toBe('applied');
  });
});

test('a policy that was edited between two starts is an entry', async () => {
  const home = temporaryFolder();
  const summaries: string[][] = [];
  for (const policy of [{}, {}, { confirm_destructive: false }]) {
    const rig = await startRig({ home, config: { policy } });
    summaries.push(rig.entries().map(({ summary }) => summary));
    await rig.close();
  }
  rmSync(home, { recursive: true });
  expect(summaries).toEqual([[], [], ['Started with other settings: Set “Destructive actions” to off']]);
});

describe('the file', () => {
  const limits = { picture_max_age_days: 1, picture_max_mb: 0.25 };
  const draft: EntryDraft = {
    time: 1,
    phone: 'p',
    actor: 'a',
    actorKind: 'agent',
    kind: 'input',
    tool: 't',
    arguments: {},
    summary: 's',
    inputs: 1,
    outcome: 'applied',
  };
  let file: string;
  beforeEach(() => {
    file = join(temporaryFolder(), 'audit.db');
  });
  afterEach(() => rmSync(join(file, '..'), { recursive: true }));

  test('refuses to change or drop a sealed entry', () => {
    const log = new AuditLog(file, limits);
    const entry = log.append(draft, true);
    expect(() => log.amend({ ...entry, outcome: 'refused' }, true)).toThrow('append-only');
    expect(() => new Database(file).exec('DELETE FROM entries')).toThrow('append-only');
    log.close();
  });

  test('prunes pictures by total size and by age, and keeps their entries', () => {
    const log = new AuditLog(file, limits);
    const seqs = [1, 2, 3].map(() => log.append(draft, true).seq);
    for (const seq of seqs) log.pictures.add(seq, 'after', new Uint8Array(100_000).fill(seq));
    expect(seqs.map((seq) => log.pictures.get(seq).after?.[0])).toEqual([undefined, 2, 3]);
    vi.useFakeTimers({ now: Date.now() + 25 * 3_600_000 });
    log.pictures.prune();
    expect(log.pictures.get(3)).toEqual({});
    expect(log.find({})).toEqual(seqs);
    log.close();
  });

  test('prunes a backlog of pictures in turns, so that a halt can come between them', () => {
    const log = new AuditLog(file, limits);
    const seqs = Array.from({ length: 600 }, () => log.append(draft, true).seq);
    for (const seq of seqs) log.pictures.add(seq, 'before', new Uint8Array(1));
    const left = () => seqs.filter((seq) => log.pictures.get(seq).before).length;
    vi.useFakeTimers({ now: Date.now() + 25 * 3_600_000 });
    log.pictures.add(1, 'after', new Uint8Array(1));
    expect(left()).toBe(100);
    vi.runAllTimers();
    expect([left(), log.pictures.get(1).after?.length]).toEqual([0, 1]);
    log.close();
  });

  test('prunes in little more room than the files have already', () => {
    const log = new AuditLog(file, { ...limits, picture_max_mb: 100 });
    for (let count = 0; count < 100; count++)
      log.pictures.add(log.append(draft, true).seq, 'after', new Uint8Array(50_000));
    const { exec } = Database.prototype;
    const sizes: number[] = [];
    const spy = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (this: never, sql) {
      sizes.push(readFileSync(file).length + readFileSync(`${file}-wal`).length);
      return exec.call(this, sql);
    });
    log.pictures.limits = { ...limits, picture_max_mb: 1 };
    log.pictures.prune();
    spy.mockRestore();
    const [before = 0] = sizes;
    expect(Math.max(...sizes) - before).toBeLessThan(200_000);
    expect(sizes.at(-1)).toBeLessThan(before / 2);
    log.close();
  });

  test.each(['new', 'older'])('shrinks when pictures are pruned, and keeps no trace of them: a %s file', (age) => {
    new AuditLog(file, limits).close();
    if (age === 'older') {
      const older = new Database(file);
      older.exec('PRAGMA auto_vacuum = NONE; VACUUM');
      older.close();
    }
    const stored = (): Buffer =>
      Buffer.concat([file, `${file}-wal`].filter(existsSync).map((each) => readFileSync(each)));
    const writer = new Database(file);
    const log = new AuditLog(file, { ...limits, picture_max_mb: 10 });
    for (const { seq } of [1, 2, 3].map(() => log.append(draft, true)))
      writer
        .prepare("INSERT INTO pictures VALUES (?, 'after', 0, 1, ?)")
        .run([seq, Buffer.alloc(500_000, 'a private picture ')]);
    writer.close();
    expect(stored().includes('a private picture')).toBe(true);
    log.pictures.prune();
    expect(stored().includes('a private picture')).toBe(false);
    expect(stored().length).toBeLessThan(100_000);
    expect(log.find({})).toEqual([1, 2, 3]);
    log.close();
  });

  test('finds entries by how they ended, and lists a batch’s steps under it', () => {
    const log = new AuditLog(file, limits);
    const refused = (code: string): Partial<EntryDraft> => ({ outcome: 'refused', error: { code, message: '' } });
    const entries: Partial<EntryDraft>[] = [
      { ...refused('action_rejected_by_policy'), tool: 'phone_run_steps' },
      { verdict: 'approved', parent: 1, stakes: { effects: ['send'], text: 'Running late' } },
      { ...refused('element_not_found'), arguments: { parent: 1 } },
      { ...refused('action_rejected_by_policy'), verdict: 'denied', parent: 1, note: 'Too curt' },
      { ...refused('approval_stale'), verdict: 'asked' },
      { ...refused('approval_stale'), verdict: 'approved', time: 9, effectsSent: [] },
    ];
    for (const entry of entries) log.append({ ...draft, ...entry }, true);
    expect(log.find({})).toEqual([1, 2, 4, 3, 5, 6]);
    const searches = ['Denied', 'approved', 'unansw', 'not found', 'stopped', 'too curt', 'running late'];
    expect(searches.map((text) => log.find({ text }))).toEqual([[4], [2, 6], [5], [3], [1], [4], [2]]);
    expect(log.find({ status: 'approved', text: 'failed' })).toEqual([6]);
    expect(log.seqsIn({ withSteps: 1 })).toEqual([1, 2, 4]);
    expect(log.find({ status: 'blocked' })).toEqual([]);
    expect(log.seqsIn({ reportedSince: 2, run: log.startId })).toEqual([6]);
    log.close();
  });

  test('from a newer release is refused untouched', () => {
    const newer = new Database(file);
    newer.exec(`CREATE TABLE later (a); PRAGMA user_version = ${SCHEMA_VERSION + 1}`);
    newer.close();
    const bytes = readFileSync(file);
    expect(() => new AuditLog(file, limits)).toThrow('newer Tapwarden');
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

test('a killed host has logged every input that the phone received', async () => {
  const { received, unknown, ...faults } = await killRepeatedly({ kills: 3, seed: 1 });
  expect(faults).toEqual({ lost: [], unfinished: 0, corruption: [] });
  expect(received).toBeGreaterThan(3);
  expect(unknown).toBeGreaterThanOrEqual(2);
}, 120_000);
