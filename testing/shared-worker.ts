// A worker runs one file after another. What a file leaves changed would fail a later one, and only now and then.
import { afterAll, afterEach, beforeEach, expect, vi } from 'vitest';

const found = { ...process.env };

afterEach(() => void vi.useRealTimers());

// This runs after a test's own clean-up, which may still need its stubs.
beforeEach(({ onTestFinished }) => onTestFinished(() => void vi.unstubAllEnvs()));

afterAll(() => {
  const changed = Object.keys({ ...found, ...process.env }).filter((name) => process.env[name] !== found[name]);
  expect(changed, 'environment variables that this file left changed').toEqual([]);
});
