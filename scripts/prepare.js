// npm runs this after it installs a checkout's dependencies, and before it packs one.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { main, ROOT, run } from './run.js';

main(() => {
  // npm hands --global down to its own install in the clone, which then gets no build tools. Fetching them here
  // would not help: that install also leaves the command linked to the clone, which npm deletes.
  if (process.env.npm_config_global === 'true' && !existsSync(join(ROOT, 'node_modules', 'electron-vite'))) {
    throw new Error(
      'npm cannot build it during a global install. Pack it first, from the same git URL or folder:\n\n' +
        '  npm install --global "./$(npm pack --silent URL)"\n',
    );
  }
  run('npm', ['run', '-s', 'build']);
});
