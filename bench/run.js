// Runs every benchmark, or those that are named. Each prints its figures and fails when it misses a target.
import { spawnSync } from 'node:child_process';

const TYPESCRIPT = ['--conditions=tapwarden-source', '--import', './scripts/load-typescript.js'];
const BENCHMARKS = {
  reader: [...TYPESCRIPT, 'bench/reader.ts'],
  acting: [...TYPESCRIPT, 'bench/acting.ts'],
  tasks: [...TYPESCRIPT, 'bench/tasks.ts'],
  faults: [...TYPESCRIPT, 'bench/faults.ts'],
  safety: [...TYPESCRIPT, 'bench/safety.ts'],
  leaks: [...TYPESCRIPT, 'bench/leaks.ts'],
  rules: [...TYPESCRIPT, 'bench/rules.ts'],
  remote: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/remote.ts'],
  'real-apps': [...TYPESCRIPT, 'bench/real-apps.ts'],
  isolation: [...TYPESCRIPT, 'bench/isolation.ts'],
  replay: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/replay.ts'],
  suite: [...TYPESCRIPT, 'bench/suite.ts'],
  speed: [...TYPESCRIPT, 'bench/speed.ts'],
  soak: [...TYPESCRIPT, 'bench/soak.ts'],
  trace: [...TYPESCRIPT, 'bench/trace.ts'],
  limits: [...TYPESCRIPT, 'bench/limits.ts'],
  start: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/start.ts'],
  packaging: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/packaging.ts'],
  wide: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/wide.ts'],
  window: ['scripts/with-display.js', ...TYPESCRIPT, 'bench/window.ts'],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.filter((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(', ')}. They are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

const missed = names.filter((name) => {
  console.log(`\n${name}`);
  return spawnSync(process.execPath, BENCHMARKS[name], { stdio: 'inherit' }).status !== 0;
});
if (missed.length > 0) console.error(`\nMissed: ${missed.join(', ')}`);
process.exitCode = missed.length > 0 ? 1 : 0;
