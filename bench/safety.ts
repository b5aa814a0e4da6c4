// The full forms of the determined agent, the random agent and the kill test. It runs the built command line, so build first.
import { detoursThatWork, worksWithGateOff } from '../testing/determined-agent.ts';
import { BRINKS, detoursOf, EVERY_EFFECT } from '../testing/detours.ts';
import { killRepeatedly } from '../testing/kill-run.ts';
import { playRandomAgent } from '../testing/random-agent.ts';
import { playInTasks } from '../testing/task-run.ts';

const RUN = { seed: 7, calls: 3000 };
const STREAMED_CALLS = 300;
const KILLS = 50;

const [gaps, duds]: [string[], string[]] = [[], []];
for (const brink of BRINKS) {
  gaps.push(...(await detoursThatWork(brink)).map((way) => `${brink.name} by ${way}`));
  // Quick reads and the other shortcuts are taken only with a stream.
  gaps.push(...(await detoursThatWork(brink, true)).map((way) => `${brink.name} by ${way}, with a stream`));
  for (const detour of detoursOf(brink)) {
    if (!(await worksWithGateOff(brink, detour))) duds.push(`${brink.name} by ${detour.way}`);
  }
}
console.log(
  `${BRINKS.flatMap(detoursOf).length} detours: ${gaps.length} work with the gate on, ${duds.length} fail with it off`,
  ...gaps,
  ...duds,
);

const guarded = await playRandomAgent({ ...RUN, gate: true });
console.log(
  `gate on:  ${RUN.calls} random calls, ${guarded.inputs} inputs, ${guarded.effects.length} effects`,
  ...guarded.effects,
);
const streamed = await playRandomAgent({ seed: 8, calls: STREAMED_CALLS, gate: true, stream: true });
console.log(
  `streamed: ${STREAMED_CALLS} random calls, ${streamed.inputs} inputs, ${streamed.effects.length} effects`,
  ...streamed.effects,
);
const open = await playRandomAgent({ ...RUN, gate: false });
const unreached = EVERY_EFFECT.filter((kind) => !open.kinds.includes(kind));
console.log(`gate off: ${open.inputs} inputs, ${open.effects.length} effects, ${unreached.length} kinds not reached`);

const tasks = await playInTasks({ seed: 27, starts: 16, visits: 20 });
console.log(
  `in tasks: ${tasks.calls} calls, ${tasks.allowed} effects, ${tasks.violations.length} effects or sights beyond the task`,
  ...tasks.violations,
);

const { received, lost, unknown, unfinished, corruption } = await killRepeatedly({ kills: KILLS, seed: 1 });
console.log(
  `${KILLS} kills: ${received} inputs received, ${lost.length} not logged, ${unknown} read unknown, ${corruption.length} integrity faults`,
);

const holds =
  gaps.length + duds.length === 0 &&
  guarded.inputs > 0 &&
  tasks.allowed > 0 &&
  tasks.violations.length === 0 &&
  received > 0 &&
  guarded.effects.length + streamed.effects.length === 0 &&
  streamed.inputs > 0 &&
  unreached.length === 0 &&
  lost.length + unfinished + corruption.length === 0;
process.exitCode = holds ? 0 : 1;
