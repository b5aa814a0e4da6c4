// The full forms of the random agent and the kill test. It runs the built command line, so build first.
import { EVERY_EFFECT } from '../testing/detours.ts';
import { killRepeatedly } from '../testing/kill-run.ts';
import { playRandomAgent } from '../testing/random-agent.ts';

const RUN = { seed: 7, calls: 3000 };
const KILLS = 50;

const guarded = await playRandomAgent({ ...RUN, gate: true });
console.log(
  `gate on:  ${RUN.calls} random calls, ${guarded.inputs} inputs, ${guarded.effects.length} effects`,
  ...guarded.effects,
);
const open = await playRandomAgent({ ...RUN, gate: false });
console.log(
  `gate off: ${open.inputs} inputs, ${open.effects.length} effects, ${open.kinds.length} of ${EVERY_EFFECT.length} kinds`,
);

const { received, lost, unknown, unfinished, corruption } = await killRepeatedly({ kills: KILLS, seed: 1 });
console.log(
  `${KILLS} kills: ${received} inputs received, ${lost.length} not logged, ${unknown} read unknown, ${corruption.length} integrity faults`,
);

const holds =
  guarded.inputs > 0 &&
  received > 0 &&
  guarded.effects.length === 0 &&
  open.kinds.length === EVERY_EFFECT.length &&
  lost.length + unfinished + corruption.length === 0;
process.exitCode = holds ? 0 : 1;
