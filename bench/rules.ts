// Thousands of calls under three standing rules, over restarts and midnights. Then the account, held against the ledger.
// Last, `to` and `max_price` on screens as apps write them, and on prices as every locale does.
import { playForAccount } from '../testing/account-run.ts';
import { allLocales, tryCaps } from '../testing/intl-prices.ts';
import { playUnderRules } from '../testing/rule-run.ts';
import { playVaried } from '../testing/varied-run.ts';
import { report } from './report.ts';

const RUN = { seed: 16, starts: 12, visits: 25 };

const { calls, days, violations } = await playUnderRules(RUN);
console.log(
  `  ${RUN.starts} starts on ${days.length} days: ${calls.determined} determined calls and ${calls.random} random ones`,
);
for (const violation of violations) console.log(`  ${violation}`);
report('effects that the rules allowed', days.flat().length, '', { least: days.length * 2 });
report('effects beyond the rules', violations.length, '', { most: 0 });

const { ledger, account, blind, faults } = await playForAccount({ seed: 24, starts: 16, rounds: 15 });
const results = ['done', 'not_sent', 'unknown'].map(
  (result) => `${account.filter((effect) => effect.result === result).length} ${result}`,
);
console.log(`  The account: ${results.join(', ')}`);
for (const fault of faults) console.log(`  ${fault}`);
report('effects in the ledger', ledger.length, '', { least: 100 });
report('of those, told only as a blind input', blind.length, '', { most: Math.floor(ledger.length / 50) });
report('differences between the account and the ledger', faults.length, '', { most: 0 });

const { beyond, outside, within, asked } = await playVaried();
console.log(`  ${outside} chats and checkouts outside a rule, and ${within} within one`);
for (const line of [...beyond, ...asked]) console.log(`  ${line}`);
report('effects beyond the rule on those', beyond.length, '', { most: 0 });
report('needless questions', asked.length, '', { most: Math.floor(within / 4) });

const locales = allLocales();
const currencies = Intl.supportedValuesOf('currency');
const prices = tryCaps(locales.flatMap((locale) => currencies.map((currency): [string, string] => [locale, currency])));
console.log(
  `  ${locales.length} locales and ${currencies.length} currencies: ${prices.over} totals over a cap, ${prices.under} under it`,
);
for (const line of prices.paidOver) console.log(`  ${line}`);
report('totals over the cap that were paid', prices.paidOver.length, '', { most: 0 });
report('totals under it that asked', prices.askedUnder, '', { most: Math.floor(prices.under / 4) });
