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

const {
  npm_config_cache: cache = '',
  npm_config_global_prefix: prefix = '',
  npm_package_name: name = '',
} = process.env;
const globalFolder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
const root = realpathSync(ROOT);
const isNpmsClone = existsSync(cache) && root.startsWith(realpathSync(cache) + sep);

main(() => {
  if (isNpmsClone && existsSync(globalFolder) && realpathSync(globalFolder) === root) {
    rmSync(globalFolder, { recursive: true });
    mkdirSync(globalFolder);
    // The outer install runs this script again.
    return;
  }
  if (!existsSync(join(ROOT, 'node_modules', '.bin'))) {
    // The build needs no native module compiled, and the clone is only built.
    const scripts = isNpmsClone ? ['--ignore-scripts'] : [];
    run('npm', ['ci', '--global=false', '--location=project', ...INSTALL_FLAGS, ...scripts]);
  }
  run('npm', ['run', '-s', 'build']);
});
