// Fills a state folder as months of use would.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { openDatabase } from '../../src/main/audit/schema.ts';
import type { Instance } from '../../src/main/config/instances.ts';
import { KeyStore } from '../../src/main/keys/key-store.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, startRig } from '../../testing/rig.ts';

export interface Size {
  /** Each has a task, a rule's use, a denial and a batch, among some 200 entries. */
  chores: number;
  /** Of rules, of flows and of keys. */
  each: number;
  nodes: number;
  steps: number;
  characters: number;
}

export const SIZES: Size[] = [
  { chores: 1, each: 3, nodes: 0, steps: 2, characters: 20 },
  { chores: 5000, each: 500, nodes: 5000, steps: 50, characters: 2000 },
];

export interface Row {
  phone: string;
  actor_kind: string;
  outcome: string;
  search: string;
  entry: string;
}

const CHORE_ENTRIES = 200;
const CHORE_EVERY_MS = 86_400_000 / 50;
const CHORES_IN_A_RUN = 500;

const DANA = { app: BUNDLE.messages, effect: 'send', to: 'Dana' };
const RULE = { name: 'Notes to Dana', then: 'allow', ...DANA, per_day: 1000 };

/** The entries that a real host writes for one chore. */
export async function recordChore(): Promise<Row[]> {
  const rig = await startRig({ config: { policy: { ...NO_AUTOMATIC_HALTS, approval_wait_s: 20, rules: [RULE] } } });
  const write = async (to: string): Promise<unknown> => {
    await rig.open('Messages', to);
    await rig.must('type', { selector: { identifier: 'composer' }, text: 'Running ten minutes late' });
    return rig.tap('Send');
  };
  const browse = async (untilEntries: number): Promise<void> => {
    while (rig.entries().length < untilEntries) {
      await rig.open('Settings', 'General');
      await rig.must('elements');
    }
  };
  const allow = [{ ...DANA, to: 'Sam' }];
  await Promise.all([rig.must('task', { goal: 'Tell Sam', read: [BUNDLE.settings], allow }), rig.approve()]);
  await browse(CHORE_ENTRIES / 2);
  await write('Sam');
  await rig.must('task', { end: true });
  rig.host.tasks.release(() => true);
  await write('Dana');
  await rig.must('run_steps', { steps: [{ press: { name: 'home' } }, { launch_app: { app: 'Settings' } }] });
  await rig.tap('No such row');
  await browse(CHORE_ENTRIES - 5);
  await Promise.all([write('Sam'), rig.deny()]);
  const db = openDatabase(join(rig.home, 'audit.db'));
  const rows = db.prepare('SELECT phone, actor_kind, outcome, search, entry FROM entries ORDER BY seq').all();
  db.close();
  await rig.close();
  return rows as Row[];
}

/** Copies of the chore, 50 a day until now. Unless they go on with the last run, the host restarted every ten days. */
export function appendChores(home: string, chore: Row[], count: number, { isSameRun = false } = {}): void {
  const db = openDatabase(join(home, 'audit.db'));
  const insert = db.prepare(
    'INSERT INTO entries (run, phone, actor_kind, outcome, sealed, search, entry) VALUES (?, ?, ?, ?, 1, ?, ?)',
  );
  const newest = db.prepare('SELECT seq, run FROM entries ORDER BY seq DESC LIMIT 1').get();
  const { seq: last = 0, run } = (newest ?? {}) as { seq?: number; run?: string };
  db.exec('BEGIN');
  for (let copy = 0; copy < count; copy++) {
    const before = last + copy * chore.length;
    const runId = isSameRun ? run : `run-${Math.floor(copy / CHORES_IN_A_RUN)}`;
    const moved: Record<string, (value: string) => string | number> = {
      time: (time) => Number(time) - (count - copy) * CHORE_EVERY_MS,
      parent: (seq) => Number(seq) + before,
      task: () => `"task-${before}"`,
      run: () => `"${runId}"`,
    };
    for (const { phone, actor_kind, outcome, search, entry } of chore) {
      const own = entry.replace(/"(time|parent|task|run)":([^,}]+)/g, (_, key, old) => `"${key}":${moved[key]?.(old)}`);
      insert.run([runId, phone, actor_kind, outcome, search, own]);
    }
  }
  db.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
}

/** Writes rules, flows and keys, and answers with the keys' tokens. */
export function fillSettings(home: string, size: Size, instances: Record<string, Instance>): string[] {
  const numbers = Array.from({ length: size.each }, (_, at) => at);
  const rules = numbers.map((at) => ({
    ...RULE,
    name: `Rule ${at}`,
    ...(at % 2 ? { to: `Friend ${at}` } : { then: 'deny', to: `Stranger ${at}`, per_day: undefined }),
  }));
  const policy = { ...NO_AUTOMATIC_HALTS, approval_wait_s: 0, rules: [...rules.slice(1), RULE] };
  writeFileSync(join(home, 'config.toml'), stringify({ instances, policy }));

  mkdirSync(join(home, 'flows'));
  const visit = [{ launch_app: { app: 'Settings', fresh: true } }, { tap_element: { selector: { label: 'General' } } }];
  const asYaml = (steps: object[]): string => steps.map((step) => `  - ${JSON.stringify(step)}\n`).join('');
  for (const at of numbers) {
    const steps = asYaml([...visit, ...Array(at === 0 ? 0 : 10).fill({ expect: { text: `Row ${at}` } })]);
    writeFileSync(
      join(home, 'flows', `flow-${at}.yaml`),
      `name: Flow ${at}\napp: ${BUNDLE.settings}\nsteps:\n${steps}`,
    );
  }

  const keys = new KeyStore(home);
  return numbers.map((at) => keys.add({ name: `key-${at}` }));
}
