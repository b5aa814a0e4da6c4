import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from './printable.ts';

const CODES = ['\x1b', '\x07', '\b', '\r', '\x7f', '\x9b', '\u202e', '\u2066', '\u200f', '\u061c', '\u2028'];
const unit = fc.constantFrom(...CODES, 'a', '\\', '"', 'ü', 'م', '👩‍👧');

test('no code reaches the terminal, and JSON keeps its value', () => {
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(CODES.filter((code) => printable(text).includes(code))).toEqual([]);
      expect(JSON.parse(printable(JSON.stringify(text)))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('lines, tabs, scripts and emoji stay as they are', () => {
  const text = 'Größe\tمرحبا 👩‍👧\r\n下一步\n';
  expect(printable(text)).toBe(text);
});
