import { expect, test } from 'vitest';
import { runUnderFaults } from '../../../../testing/fault-run.ts';

// `npm run bench -- faults` is the full form, and begins with the same calls.
test.each([
  { seed: 1, calls: 40, stream: false },
  { seed: 2, calls: 10, stream: true },
])(
  'random calls under faults are sent once, reported truly and answered (%o)',
  async ({ seed, calls, stream }) => {
    const report = await runUnderFaults(seed, calls, { stream });
    expect(report.violations).toEqual([]);
    expect(report.reached).toBeGreaterThanOrEqual(calls / 2);
    expect(report.faults).toBeGreaterThan(0);
  },
  240_000,
);
