import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/rig.ts';
import { AuditLog, type EntryDraft } from './audit-log.ts';
import { EntrySearch } from './entry-search.ts';

const LIMITS = { picture_max_age_days: 1, picture_max_mb: 1 };
const TAP: EntryDraft = {
  ...{ time: 1, phone: 'default', actor: 'Agent', actorKind: 'agent', kind: 'input', tool: 'phone_tap' },
  ...{ arguments: {}, summary: 'Tapped', inputs: 1, outcome: 'applied' },
};
const DENIED = { outcome: 'refused', verdict: 'denied' } as const;

const folder = temporaryFolder();
const log = new AuditLog(join(folder, 'audit.db'), LIMITS);
const search = new EntrySearch(log);
const batch = log.append({ ...TAP, outcome: 'running' }, false);
for (let seq = 2; seq <= 4500; seq++) log.append({ ...TAP, ...(seq % 2000 === 0 && DENIED) }, true);
afterAll(() => {
  log.close();
  rmSync(folder, { recursive: true });
});

test('a search that is repeated sees every change, and reads only where one was made', async () => {
  const denied = async () => [...((await search.find({ status: 'denied' })) ?? [])];
  expect(await denied()).toEqual([2000, 4000]);
  log.append({ ...TAP, ...DENIED, parent: batch.seq }, true);
  log.amend({ ...batch, ...DENIED }, true);
  expect(await denied()).toEqual([1, 4501, 2000, 4000]);

  const command = new AuditLog(join(folder, 'audit.db'), LIMITS);
  command.append({ ...TAP, ...DENIED }, true);
  command.close();
  const reads = vi.spyOn(log, 'find');
  expect(await denied()).toEqual([1, 4501, 2000, 4000, 4502]);
  expect(reads).toHaveBeenCalledOnce();
});

test('a search lets other work run, and gives way to the next', async () => {
  const [first, second] = await Promise.all([search.find({ text: 'tapped' }), search.find({})]);
  expect([first, [...(second ?? [])]]).toEqual([undefined, log.find({})]);
});
