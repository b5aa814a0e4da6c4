import { describe, expect, it } from 'vitest';
import { isStale } from './dependencies.js';
import { missingPackages } from './system-packages.js';

describe('missingPackages', () => {
  it('accepts a t64 rename, but not a package that was removed', () => {
    const listing = 'installed libgtk-3-0t64\ninstalled libnss3\nconfig-files xvfb\ninstalled xauth-extra\n';
    expect(missingPackages(['libgtk-3-0', 'libnss3', 'xvfb', 'xauth'], listing)).toEqual(['xvfb', 'xauth']);
  });
});

describe('isStale', () => {
  const locked = { '': { version: '1' }, a: { version: '2' }, 'other-platform': { version: '3', optional: true } };

  it('does not miss optional packages', () => {
    expect(isStale(locked, { a: { version: '2' } })).toBe(false);
  });

  it('notices a missing package and another version', () => {
    expect(isStale(locked, {})).toBe(true);
    expect(isStale(locked, { a: { version: '1' } })).toBe(true);
  });
});
