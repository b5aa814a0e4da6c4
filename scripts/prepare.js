// npm runs this after it installs a checkout's dependencies, and before it packs one.
//
// To install from a git URL, npm clones into its cache, runs `npm install` there, and unpacks the packed clone. That
// inner install inherits --global. So it fetches no build tools, and swaps the folder that the outer one is about to
// fill for a link to the clone, which is soon deleted. Both are mended here.
//
// The swap would also lose the dependencies, if npm were unpacking them at the time. It holds them back for a package
// that has `bundleDependencies`, which is why package.json names one.
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { main, ROOT, run } from './run.js';
import { INSTALL_FLAGS } from './setup/dependencies.js';

const { env } = process;
const root = realpathSync(ROOT);

/**
 * @param {string} [path]
 * @returns {string | undefined}
 */
const realPathOf = (path) => (path && existsSync(path) ? realpathSync(path) : undefined);

/** @returns {void} */
function undoGlobalLink() {
  const libraries = process.platform === 'win32' ? '' : 'lib';
  const folder = join(env.npm_config_global_prefix, libraries, 'node_modules', env.npm_package_name);
  if (realPathOf(folder) !== root) return;
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
}

main(() => {
  const isNpmsClone = root.startsWith(`${realPathOf(env.npm_config_cache)}${sep}`);
  // This is the inner install. The outer one runs the script again before it packs, so one build is enough.
  if (isNpmsClone && realPathOf(env.INIT_CWD) === root) return undoGlobalLink();
  if (!existsSync(join(ROOT, 'node_modules', '.bin'))) {
    // The build needs no native module compiled, and the clone is only built.
    const scripts = isNpmsClone ? ['--ignore-scripts'] : [];
    run('npm', ['ci', '--global=false', '--location=project', ...INSTALL_FLAGS, ...scripts]);
  }
  run('npm', ['run', '-s', 'build']);
});
