import { expect, test } from 'vitest';
import type { Driver, DriverReader } from '../../driver/driver.ts';
import { Health } from './health.ts';
import { TreeReader } from './tree-reader.ts';

test('gives up on a tree that names no app while the front app keeps changing', async () => {
  let [asked, reads] = [0, 0];
  const reader = {
    isLocked: async () => false,
    frontApp: async () => `com.example.app${asked++}`,
    source: async () => (++reads > 100 ? Promise.reject(new Error('Unbounded')) : '<XCUIElementTypeApplication/>'),
  } as unknown as DriverReader;
  const trees = new TreeReader(reader, new Health({ reader } as Driver, () => undefined));
  await expect(trees.read('explicit', new AbortController().signal)).rejects.toThrow('kept changing');
  expect(reads).toBe(3);
});
