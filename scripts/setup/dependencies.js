import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from '../run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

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
 * @param {{ keychain: boolean }} needs npm drops keytar in silence when it cannot be built, and the tests need it.
 * @returns {void}
 */
export function ensureDependencies({ keychain }) {
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  const lacksKeytar = () => keychain && !existsSync(join(ROOT, 'node_modules/keytar/build/Release/keytar.node'));
  if (!existsSync(record)) {
    say('installing the npm dependencies');
    run('npm', ['ci', '--include=dev']);
  } else if (isStale(packagesIn(join(ROOT, 'package-lock.json')), packagesIn(record)) || lacksKeytar()) {
    say('updating the npm dependencies');
    run('npm', ['install', '--no-save', '--include=dev']);
  }
  if (lacksKeytar()) {
    throw new Error(
      'keytar did not build. Install python3, make and a C++ compiler, delete node_modules and try again.',
    );
  }
}
