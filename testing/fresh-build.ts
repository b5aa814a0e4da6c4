import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const changedAt = (...path: string[]): number => statSync(join(ROOT, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Tests start the built command line and worker threads, which load far faster than their source. */
export function setup(): void {
  const builtAt = changedAt('out/main/cli.js');
  const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
  if (!files.some((file) => /(?<!\.test)\.ts$/.test(file) && changedAt('src', file) > builtAt)) return;
  // Vitest sets NODE_ENV to `test`, which would give a development build.
  execSync('npm run -s build', { cwd: ROOT, stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
}
