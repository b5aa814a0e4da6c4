import fs, { readdirSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testFolder } from '../../../testing/test-rig.ts';
import { writeAtomically } from './write-atomically.ts';

function fillDiskAt(text: string) {
  const { writeFileSync } = fs;
  const spy = vi.spyOn(fs, 'writeFileSync').mockImplementation((file, content, options) => {
    writeFileSync(file, content === text ? text.slice(0, 3) : content, options);
    if (content === text) throw new Error('ENOSPC');
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test('a save that fills the disk leaves the old file, or none, and one that must be new replaces nothing', () => {
  const folder = testFolder();
  fillDiskAt('too long');
  const old = join(folder, 'old');
  writeAtomically(old, 'whole', { mustBeNew: true });
  expect(() => writeAtomically(old, 'too long')).toThrow('ENOSPC');
  expect(() => writeAtomically(join(folder, 'new'), 'too long', { mustBeNew: true })).toThrow('ENOSPC');
  expect(() => writeAtomically(old, 'other', { mustBeNew: true })).toThrow('exists already');
  expect([readdirSync(folder), readFileSync(old, 'utf8')]).toEqual([['old'], 'whole']);
});
