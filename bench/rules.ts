// Thousands of calls under three standing rules, over restarts and midnights.
import { playUnderRules } from '../testing/rule-run.ts';
import { report } from './report.ts';

const RUN = { seed: 16, starts: 12, visits: 25 };

const { calls, days, violations } = await playUnderRules(RUN);
console.log(
  `  ${RUN.starts} starts on ${days.length} days: ${calls.determined} determined calls and ${calls.random} random ones`,
);
for (const violation of violations) console.log(`  ${violation}`);
report('effects that the rules allowed', days.flat().length, '', { least: days.length * 2 });
report('effects beyond the rules', violations.length, '', { most: 0 });
