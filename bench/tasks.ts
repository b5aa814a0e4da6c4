// Whole tasks on a practice phone with a real one's costs, beside mobile-mcp: npm run -s ts -- bench/tasks.ts [WORDS]
// `modelled` or `wall` keeps to one clock, and `short`, `list` or `held-out` to one set of tasks.
// `slow` makes a read with `visible` take 3.7 s, and `requests` prints what each of our calls asked of the phone, and when.
import { type PracticeOptions, REAL_COSTS } from '../src/main/practice/practice-phone.ts';
import { describeMachine, report } from './report.ts';
import { onModelledClock } from './tasks/modelled-clock.ts';
import { mobileMcp } from './tasks/peer-agent.ts';
import { tapwarden } from './tasks/tapwarden-agent.ts';
import { HELD_OUT_TASKS, LONG_LIST, SHORT_TASKS, type Task } from './tasks/tasks.ts';
import { MODEL_TURN_MS, type Transcript } from './tasks/transcript.ts';

const MOST = { tap: 0.7, phoneTime: 0.8, timeInAll: 0.5, tokens: 0.2 };
const SLOW_READS = { readMs: 500, visibilityMs: 3062 };
const SETS = { short: SHORT_TASKS, list: [LONG_LIST], 'held-out': HELD_OUT_TASKS };

const PHONE: PracticeOptions = {
  scale: 2,
  liveliness: { caret: true },
  latency: { ...REAL_COSTS, ...(process.argv.includes('slow') && SLOW_READS) },
};

interface Result {
  ours: Transcript;
  compact: Transcript;
  oneRoute: Transcript;
  peer: Transcript;
  peerByCall: Transcript;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const timeInAll = ({ phoneMs, turns }: Transcript): number => phoneMs + turns * MODEL_TURN_MS;
const summaryOf = ({ phoneMs, turns, billedTokens }: Transcript): string =>
  `${(phoneMs / 1000).toFixed(1).padStart(5)} s ${String(turns).padStart(2)} turns ${String(billedTokens).padStart(6)} tok`;

function chosen<Name extends string>(names: Name[]): Name[] {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

async function run(task: Task): Promise<Result> {
  const ours = await tapwarden('full')(task, 'fewest turns', PHONE);
  const compact = await tapwarden('compact')(task, 'fewest turns', PHONE);
  const oneRoute = await tapwarden('one route')(task, 'fewest turns', PHONE);
  const peer = await mobileMcp(task, 'fewest turns', PHONE);
  const peerByCall = await mobileMcp(task, 'one call a turn', PHONE);
  const asked = ours.approvals > 0 ? `  (asked ${ours.approvals})` : '';
  console.log(
    `    ${task.name.padEnd(26)}${[ours, compact, oneRoute, peer, peerByCall].map(summaryOf).join('  |')}${asked}`,
  );
  return { ours, compact, oneRoute, peer, peerByCall };
}

async function runSet(set: keyof typeof SETS): Promise<void> {
  console.log(
    `  ${set}: Tapwarden | compact | compact, in one route | mobile-mcp at its fewest turns | at one call a turn`,
  );
  const results: Result[] = [];
  for (const task of SETS[set]) results.push(await run(task));
  const compare = (
    what: string,
    of: (one: Transcript) => number[],
    peer: keyof Result,
    most?: number,
    we: keyof Result = 'ours',
  ): void => {
    const meanOf = (who: keyof Result): number => mean(results.flatMap((result) => of(result[who])));
    const figures = `${Math.round(meanOf(we))} over ${Math.round(meanOf(peer))}`;
    report(`  ${what}, ${figures}`, meanOf(we) / meanOf(peer), 'x', most && set !== 'held-out' ? { most } : undefined);
  };
  const isShort = set === 'short';
  compare('A tap in ms', ({ tapsMs }) => tapsMs, 'peer', isShort ? MOST.tap : undefined);
  compare('Phone time in ms', ({ phoneMs }) => [phoneMs], 'peer', MOST.phoneTime);
  compare('Time in all in ms', (one) => [timeInAll(one)], 'peerByCall', isShort ? MOST.timeInAll : undefined);
  compare('Billed tokens', ({ billedTokens }) => [billedTokens], 'peer');
  const most: Partial<typeof MOST> = isShort ? MOST : {};
  for (const [we, name] of [
    ['compact', 'compact'],
    ['oneRoute', 'in one route'],
  ] as const) {
    compare(`Time in all in ms, ${name}`, (one) => [timeInAll(one)], 'peerByCall', most.timeInAll, we);
    compare(`Billed tokens, ${name}`, ({ billedTokens }) => [billedTokens], 'peer', most.tokens, we);
  }
}

async function runSets(): Promise<void> {
  for (const set of chosen(['short', 'list', 'held-out'])) await runSet(set);
}

console.log(`  ${describeMachine()}`);
const clocks = chosen(['wall', 'modelled']);
// The modelled clock runs ahead, so it comes last: nothing that was timed by it is left to meet the real one.
for (const clock of clocks) {
  console.log(`  On the ${clock} clock`);
  await (clock === 'wall' ? runSets() : onModelledClock(runSets));
}
