import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from '../run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

// npm would warn of every package that names a newer Node: wda-release's, which are only copied from, and Electron's
// downloader and rebuilder. Errors still show.
export const INSTALL_FLAGS = ['--include=dev', '--loglevel=error', '--no-audit', '--no-fund'];

// Only these need their install scripts. The others' would spend 20 s compiling Appium's unused tunnel driver.
const NATIVE_MODULES = ['keytar', 'koffi'];

/**
 * Compares versions, not file times, so that switching branches alone reinstalls nothing.
 * @param {LockedPackages} locked
 * @param {LockedPackages} installed
 * @returns {boolean}
 */
export function isStale(locked, installed) {
  return Object.entries(locked).some(([path, { version, optional }]) => {
    if (path === '') return false;
    const present = installed[path];
    return present ? present.version !== version : !optional;
  });
}

/**
 * @param {string} file
 * @returns {LockedPackages}
 */
function packagesIn(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}

/**
 * @param {string[]} command
 * @returns {void}
 */
function install(command) {
  run('npm', [...command, '--ignore-scripts', ...INSTALL_FLAGS]);
  for (const name of NATIVE_MODULES) {
    try {
      run('npm', ['rebuild', name], { stdio: 'ignore' });
    } catch {
      say(`the optional package ${name} did not build; \`npm rebuild ${name}\` shows why`);
    }
  }
}

/**
 * @param {{ keychain: boolean }} needs Tapwarden starts without keytar, but the tests need it.
 * @returns {void}
 */
export function ensureDependencies({ keychain }) {
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  const lacksKeytar = () => keychain && !existsSync(join(ROOT, 'node_modules/keytar/build/Release/keytar.node'));
  if (!existsSync(record)) {
    say('installing the npm dependencies, which can take a few minutes');
    install(['ci']);
  } else if (isStale(packagesIn(join(ROOT, 'package-lock.json')), packagesIn(record)) || lacksKeytar()) {
    say('updating the npm dependencies');
    install(['install', '--no-save']);
  }
  if (lacksKeytar()) {
    throw new Error(
      'keytar did not build. Install python3, make and a C++ compiler, delete node_modules and try again.',
    );
  }
}
