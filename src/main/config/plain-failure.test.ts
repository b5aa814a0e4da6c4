import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { plainFailure, plainIssue } from './plain-failure.ts';

test('a system error is put into words, alone or inside another message', () => {
  const file = join(tmpdir(), 'no such folder', "Dana’s, and Sam's.json");
  const failures = [file, tmpdir()].map((path) => {
    try {
      return readFileSync(path);
    } catch (error) {
      return plainFailure(error);
    }
  });
  expect(failures).toEqual([`${file} is not there.`, 'The file is a folder.']);
  expect(plainFailure("Not saved: EACCES: permission denied, rename '/a.tmp' -> '/a'. Try again.")).toBe(
    'Not saved: /a is not open to this user. Try again.',
  );
  expect(plainFailure(new Error('ERROR: no reason'))).toBe('ERROR: no reason');
});

test.each<[z.ZodType, unknown, string]>([
  [z.number().max(40), 900, 'The most is 40.'],
  [z.number().positive(), 0, 'It must be more than 0.'],
  [z.int(), 1.5, 'It must be a whole number.'],
  [z.string().min(1), '', 'It cannot be empty.'],
  [z.string().max(2), 'abc', 'The most is 2 characters.'],
  [z.enum(['a', 'b']), 'c', 'It must be one of a, b.'],
])('a schema’s complaint is put into words: %#', (schema, value, message) => {
  expect(schema.safeParse(value, { error: plainIssue }).error?.issues[0]?.message).toBe(message);
});
