import { expect, test } from 'vitest';
import { QUESTIONS } from '../appium/commands.ts';
import { WebDriverReader } from './reader.ts';

test('of two fields in one place, the later is meant, as it lies on top', async () => {
  const rect = { x: 10, y: 100, width: 200, height: 40 };
  const read = async () => ['behind', 'front'].map((ELEMENT) => ({ ELEMENT, rect }));
  const reader = new WebDriverReader({ read }, QUESTIONS, async () => undefined);
  expect(await reader.pathOf({ kind: 'TextField', rect }, new AbortController().signal)).toBe('/element/front');
});
