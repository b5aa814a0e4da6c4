// Random acting calls under injected faults, through each driver: npm run -s ts -- bench/faults.ts [SEEDS] [FIRST_SEED]
import { capabilitiesFor, startAppium } from '../testing/appium.ts';
import { runUnderFaults } from '../testing/fault-run.ts';
import type { RigOptions } from '../testing/rig.ts';

const CALLS = { withStream: 100, without: 400 };
/** Appium gets this share of the seeds. */
const APPIUM_SHARE = 0.25;

const [seeds = 8, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seeds) || seeds < 1 || !Number.isInteger(firstSeed)) {
  console.error('Usage: npm run -s ts -- bench/faults.ts [SEEDS] [FIRST_SEED]');
  process.exit(2);
}

async function runSeeds(driver: string, count: number, lab?: RigOptions['lab']): Promise<void> {
  const total = { calls: 0, reached: 0, faults: 0, violations: 0, slowestMs: 0 };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const stream = seed % 2 === 0;
    const report = await runUnderFaults(seed, stream ? CALLS.withStream : CALLS.without, { stream, lab });
    const outcomes = Object.entries(report.outcomes).map(([outcome, times]) => `${outcome} ${times}`);
    console.log(`  seed ${seed}, ${stream ? 'stream' : 'no stream'}: ${outcomes.sort().join(', ')}`);
    for (const violation of report.violations) console.log(violation);
    total.calls += report.calls;
    total.reached += report.reached;
    total.faults += report.faults;
    total.violations += report.violations.length;
    total.slowestMs = Math.max(total.slowestMs, report.slowestMs);
  }
  console.log(
    `${driver}: ${total.calls} acting calls, ${total.faults} under a fault, ${total.reached} reached the phone; ` +
      `${total.violations} violations; slowest call ${total.slowestMs} ms`,
  );
  if (total.violations > 0 || total.reached < total.calls / 2) process.exitCode = 1;
}

const appium = await startAppium();
await runSeeds('Appium', Math.ceil(seeds * APPIUM_SHARE), (phone) => ({
  appium: appium.url,
  capabilities: capabilitiesFor(phone),
})).finally(appium.close);
await runSeeds('WebDriverAgent', seeds);
