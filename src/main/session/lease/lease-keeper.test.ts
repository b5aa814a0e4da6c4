import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { LeaseKeeper } from './lease-keeper.ts';

test('a read that is stored while the next phone is awaited is gone when that comes', () => {
  const lease = Object.assign(new EventEmitter(), {
    heldPhone: 'iPhone',
    isNeeded: () => false,
    take: async () => undefined,
    giveBack: async () => undefined,
  });
  const reads = new Set<string>();
  new LeaseKeeper(
    lease,
    { isPersonAtWork: () => false, forgetPhone: () => reads.clear() },
    { record: () => undefined },
  );
  lease.emit('ended', 'it was idle');
  lease.emit('asked');
  reads.add('of the last phone');
  lease.emit('taken');
  expect([...reads]).toEqual([]);
});
