// Thousands of calls under three standing rules, over restarts and midnights. Then the account, held against the ledger.
import { playForAccount } from '../testing/account-run.ts';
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

const { ledger, account, faults, overstated } = await playForAccount({ seed: 24, starts: 16, rounds: 15 });
const results = ['done', 'not_sent', 'unknown'].map(
  (result) => `${account.filter((effect) => effect.result === result).length} ${result}`,
);
console.log(`  The account: ${results.join(', ')}. ${overstated} done by random calls left nothing in the ledger`);
for (const fault of faults) console.log(`  ${fault}`);
report('effects in the ledger', ledger.length, '', { least: 100 });
report('differences between the account and the ledger', faults.length, '', { most: 0 });
