import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFolder } from '../../../testing/test-rig.ts';
import { openDatabase } from './schema.ts';

const HOLDS_LOCK = `
  new (require('libsql'))(process.argv[1]).exec('BEGIN EXCLUSIVE');
  console.log('locked');
  setTimeout(() => process.exit(), 300);
`;

test('a log that another process has locked for a moment opens', async () => {
  const home = testFolder();
  const file = join(home, 'audit.db');
  await once(spawn(process.execPath, ['-e', HOLDS_LOCK, file]).stdout, 'data');
  const db = openDatabase(file);
  expect(db.prepare('SELECT count(*) FROM entries').pluck().all()).toEqual([0]);
  db.close();
});
