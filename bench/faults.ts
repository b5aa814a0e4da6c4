// Random acting calls under injected faults: npm run -s ts -- bench/faults.ts [SEEDS] [FIRST_SEED]
import { runUnderFaults } from '../testing/fault-run.ts';

const CALLS = { withStream: 100, without: 400 };

const [seeds = 8, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seeds) || seeds < 1 || !Number.isInteger(firstSeed)) {
  console.error('Usage: npm run -s ts -- bench/faults.ts [SEEDS] [FIRST_SEED]');
  process.exit(2);
}

const total = { calls: 0, reached: 0, faults: 0, violations: 0, slowestMs: 0 };
for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
  const stream = seed % 2 === 0;
  const report = await runUnderFaults(seed, stream ? CALLS.withStream : CALLS.without, stream);
  const outcomes = Object.entries(report.outcomes).map(([outcome, count]) => `${outcome} ${count}`);
  console.log(`seed ${seed}, ${stream ? 'stream' : 'no stream'}: ${outcomes.sort().join(', ')}`);
  for (const violation of report.violations) console.log(violation);
  total.calls += report.calls;
  total.reached += report.reached;
  total.faults += report.faults;
  total.violations += report.violations.length;
  total.slowestMs = Math.max(total.slowestMs, report.slowestMs);
}
console.log(
  `${total.calls} acting calls, ${total.faults} under a fault, ${total.reached} reached the phone; ` +
    `${total.violations} violations; slowest call ${total.slowestMs} ms`,
);
process.exitCode = total.violations === 0 && total.reached >= total.calls / 2 ? 0 : 1;
