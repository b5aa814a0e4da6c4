import { expect, test } from 'vitest';
import { runUnderFaults } from '../../../../testing/fault-run.ts';

test.each([
  { seed: 1, calls: 120, stream: false },
  { seed: 2, calls: 15, stream: true },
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
