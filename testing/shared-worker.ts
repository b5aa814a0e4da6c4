// A worker runs one file after another. What a file leaves changed would fail a later one, and only now and then.
import { afterAll, afterEach, expect, vi } from 'vitest';

const found = { ...process.env };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

afterAll(() => {
  const changed = Object.keys({ ...found, ...process.env }).filter((name) => process.env[name] !== found[name]);
  expect(changed, 'environment variables that this file left changed').toEqual([]);
});
