import { outputOf, run, say } from '../run.js';

export const WINDOW_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libsecret-1-dev'];
export const TEST_PACKAGES = ['xvfb', 'xauth', 'dbus-x11', 'gnome-keyring', 'openssl', 'procps'];

/**
 * Newer Debian and Ubuntu releases renamed some libraries with a `t64` suffix.
 * @param {string[]} wanted
 * @param {string} listing One `status name` line for each package that dpkg knows.
 * @returns {string[]}
 */
export function missingPackages(wanted, listing) {
  const lines = new Set(listing.split('\n'));
  return wanted.filter((name) => !lines.has(`installed ${name}`) && !lines.has(`installed ${name}t64`));
}

/**
 * @param {string[]} names
 * @returns {string[]}
 */
function installable(names) {
  return names.map((name) => (outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name));
}

/**
 * @param {string[]} wanted
 * @returns {void}
 */
export function ensureSystemPackages(wanted) {
  if (process.platform !== 'linux' || wanted.length === 0) return;
  const listing = outputOf('dpkg-query', ['--show', `--showformat=\${db:Status-Status} \${Package}\n`]);
  if (listing === undefined) {
    say(`there is no dpkg to check with; this system needs its equivalents of ${wanted.join(' ')}`);
    return;
  }
  const missing = missingPackages(wanted, listing);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(
      `system packages are missing. Run this, then try again:\n\n  sudo apt-get install -y ${installable(missing).join(' ')}\n`,
    );
  }
  say(`installing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...installable(missing)], { env });
}
