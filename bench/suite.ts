// The example suite through the command line: in random order again and again, then on one phone and on two.
// An argument shortens it to so many rounds.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { runCli } from '../testing/cli.ts';
import { temporaryFolder } from '../testing/rig.ts';
import { describeMachine, report, timed } from './report.ts';

const ROUNDS = Number(process.argv[2] ?? 20);
const SUITE = join(import.meta.dirname, '../resources/examples/tests');
const FILES = readdirSync(SUITE).map((name) => join(SUITE, name));
const REAL_DELAYS = { readMs: 1200, inputMs: 300, animationMs: 400 };
/** The shipped timing, in place of the tests' quick one. */
const env = { IOS_MCP_TIMING__SETTLE_MS: '500', IOS_MCP_AUDIT__PICTURES: 'true' };

async function onPhones<T>(
  names: string[],
  latency: object,
  work: (run: (files: string[]) => Promise<boolean>) => Promise<T>,
): Promise<T> {
  const home = temporaryFolder();
  const phones = await Promise.all(names.map(() => startPracticePhone({ latency })));
  const tables = phones.map(
    ({ wdaUrl, mjpegUrl }, at) => `[instances.${names[at]}]\nwda = "${wdaUrl}"\nmjpeg = "${mjpegUrl}"\n`,
  );
  writeFileSync(join(home, 'config.toml'), tables.join(''));
  try {
    return await work(async (files) => {
      const { code, stdout } = await runCli(home, ['flow', 'run', ...files, '--instance', names.join()], { env });
      if (code !== 0) console.log(stdout);
      return code === 0;
    });
  } finally {
    await Promise.all(phones.map((phone) => phone.close()));
    rmSync(home, { recursive: true });
  }
}

function timeOn(names: string[]): Promise<number> {
  return onPhones(names, REAL_DELAYS, (run) =>
    timed(async () => {
      if (!(await run([SUITE]))) throw new Error(`The suite failed on ${names.join()}.`);
    }),
  );
}

console.log(`  ${describeMachine()}`);
// One phone serves every round, so each flow starts from whatever the others left.
const passed = await onPhones(['a'], {}, async (run) => {
  const orders = fc.sample(fc.shuffledSubarray(FILES, { minLength: FILES.length }), { seed: 18, numRuns: ROUNDS });
  let count = 0;
  for (const order of orders) count += Number(await run(order));
  return count;
});
report(`${FILES.length} flows in random order, passed`, passed, 'runs', { least: ROUNDS });

const [one, two] = [await timeOn(['a']), await timeOn(['a', 'b'])];
report('on one phone', one / 1000, 's');
report('on two phones', two / 1000, 's');
report('two phones over one', two / one, '', { most: 0.6 });
