// Runs Playwright with the given arguments. Windows on one display fight for its focus, so only on Linux, where each
// half of the specs can have a virtual display of its own, do the two run at once.
import { runTogether } from './run.js';

const PLAYWRIGHT = [
  'scripts/with-display.js',
  'scripts/with-keyring.js',
  'node_modules/@playwright/test/cli.js',
  'test',
];
const args = process.argv.slice(2);
const isSplit = process.platform === 'linux' && args.length === 0;
const runs = isSplit ? [1, 2].map((half) => [`--shard=${half}/2`, `--output=test-results/${half}`]) : [args];

await runTogether(runs.map((own) => [process.execPath, ...PLAYWRIGHT, ...own]));
