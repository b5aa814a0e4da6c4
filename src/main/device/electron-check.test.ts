import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { checkElectron, electronVersion } from './electron-check.ts';

test('only an older Electron than the one asked for gets a note', () => {
  expect(checkElectron('41.1.0')).toMatchObject([{ result: 'note', remedy: expect.stringContaining('41.1.0') }]);
  for (const version of [manifest.peerDependencies.electron.slice(1), '100.0.0', undefined])
    expect(checkElectron(version)).toEqual([]);
});

test('plain Node finds the version that the installed binary gives itself', () => {
  const binary = createRequire(import.meta.url)('electron');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const own = execFileSync(binary, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' });
  expect(electronVersion()).toBe(own.trim());
});
