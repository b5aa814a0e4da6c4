// `npm test`. Each stage's commands run side by side, so that the download of Electron leaves no core idle.
import { runTogether } from './run.js';

const STAGES = [
  ['node scripts/setup.js --tests --electron-later'],
  // Biome would read the temporary file that a build makes.
  ['node scripts/setup-window.js', 'npm run build && npm run lint', 'npm run typecheck'],
  ['npm run test:unit'],
  ['npm run test:e2e'],
];

for (const lines of STAGES) {
  await runTogether(
    lines.map((line) => [line]),
    { shell: true },
  );
}
