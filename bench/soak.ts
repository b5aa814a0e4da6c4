// The memory of `serve` over 10,000 calls from four clients, with faults.
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { BUNDLE, type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { connectOverHttp, startServe } from '../testing/cli.ts';
import { rowIn, temporaryFolder } from '../testing/rig.ts';
import { describeMachine, megabytesOf, percentile, report } from './report.ts';

const CALLS = Number(process.argv[2] ?? 10_000);
const CLIENTS = 4;
const APPS = [BUNDLE.settings, BUNDLE.messages, BUNDLE.feed, BUNDLE.shop];
const FAULTS: ((phone: PracticePhone) => void)[] = [
  ({ faults }) => faults.dropNextReply(),
  ({ faults }) => faults.swallowNextInput(),
  ({ faults }) => faults.evictSession(),
  ({ faults }) => faults.loseCharacter(),
  ({ faults }) => faults.raiseAlert({ text: 'Low battery', buttons: ['Close'], system: true }),
];

// One client drives a phone at a time, so each has its own.
const home = temporaryFolder();
const quick = { latency: { animationMs: 0 }, liveliness: { caret: false } };
const phones = await Promise.all(Array.from({ length: CLIENTS }, () => startPracticePhone(quick)));
const env = {
  IOS_MCP_INSTANCES: JSON.stringify(
    Object.fromEntries(phones.map(({ wdaUrl }, at) => [`phone${at}`, { wda: wdaUrl }])),
  ),
  IOS_MCP_AUDIT__PICTURES: 'true',
  IOS_MCP_TIMING__SETTLE_LIMIT_MS: '100',
  IOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES: '0',
  IOS_MCP_POLICY__LOOP_DETECTION_WINDOW: '0',
};
const serve = await startServe(home, [], { env });

const sizes: number[] = [];
const acting = { made: 0, reached: 0 };

async function drive(phone: PracticePhone, at: number) {
  const agent = await connectOverHttp(home, `Client ${at}`);
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: at, numRuns: 9973 });
  let drawn = 0;
  const pick = <T>(items: T[]) => items[numbers[drawn++ % numbers.length]! % items.length]!;
  let screen = '';
  while (sizes.length < CALLS) {
    if (pick([...Array(40).keys()]) === 0) pick(FAULTS)(phone);
    const lines = screen.split('\n').filter((line) => /^e\d+ (Cell|Button|Switch|\w*Field) /.test(line));
    const ref = lines.length > 0 ? `e${rowIn(screen, pick(lines)).index}` : 'e0';
    const read = pick<[string, object]>([
      ...Array(12).fill(['elements', {}]),
      ['status', {}],
      ['export_trace', { limit: 5 }],
      ['screenshot', {}],
      ['tap', { x: 'left' }],
    ]);
    const act = screen.includes('\nalert ')
      ? (['alert', { action: 'dismiss' }] as const)
      : pick<[string, object]>([
          ['tap_element', { ref }],
          ['tap_element', { ref }],
          ['launch_app', { app: pick(APPS) }],
          ['scroll', { direction: pick(['up', 'down']) }],
          ['press', { name: 'back' }],
          ['type', { ref, text: 'abc', clear: true }],
          ['run_steps', { steps: [{ press: { name: 'home' } }, { launch_app: { app: pick(APPS), fresh: true } }] }],
        ]);
    const acts = pick([true, false]);
    const [tool, args] = acts ? act : read;
    const inputsBefore = phone.inputs().at(-1);
    const { text } = await agent.call(tool, { ...args, instance: `phone${at}` });
    agent.transcript.length = 0;
    if (text.includes('snapshot=')) screen = text;
    acting.made += Number(acts);
    acting.reached += Number(acts && phone.inputs().at(-1) !== inputsBefore);
    sizes.push(megabytesOf(serve.child.pid, 'VmRSS'));
  }
  await agent.client.close();
}

await Promise.all(phones.map(drive));
await serve.stop();
await Promise.all(phones.map((phone) => phone.close()));
rmSync(home, { recursive: true });

// The collector makes the size a saw-tooth, so each figure is the median over the 500 calls up to its mark.
const sizeAt = (calls: number) => percentile(sizes.slice(calls - 500, calls), 0.5);
console.log(describeMachine());
console.log(
  `  every 1,000 calls: ${Array.from({ length: CALLS / 1000 }, (_, at) => sizeAt(1000 * (at + 1)).toFixed(0)).join(' ')} MB`,
);
report('Acting calls that reached a phone', (100 * acting.reached) / acting.made, '%', { least: 50 });
report('Resident after 1,000 calls', sizeAt(1000), 'MB');
report(`Resident after ${CALLS.toLocaleString('en')} calls`, sizeAt(CALLS), 'MB', { most: 400 });
report('  growth', 100 * (sizeAt(CALLS) / sizeAt(1000) - 1), '%', { most: 15 });
report('Peak', Math.max(...sizes), 'MB');
