// `npm test`. Each stage's commands run side by side, so that the download of Electron leaves no core idle.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './run.js';

const STAGES = [
  ['node scripts/setup.js --tests --electron-later'],
  // Biome would read the temporary file that a build makes.
  ['node scripts/setup-window.js', 'npm run build && npm run lint', 'npm run typecheck'],
  ['npm run test:unit'],
  ['npm run test:e2e'],
];

for (const commands of STAGES) {
  const started = commands.map((command) => spawn(command, { cwd: ROOT, stdio: 'inherit', shell: true }));
  const ends = await Promise.all(started.map((child) => once(child, 'exit')));
  const failed = commands.filter((_, at) => ends[at][0] !== 0);
  if (failed.length > 0) {
    console.error(`Failed: ${failed.join(', ')}`);
    process.exit(1);
  }
}
