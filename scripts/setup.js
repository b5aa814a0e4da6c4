// Makes a fresh clone ready to start, or with --tests to test. Plain JavaScript, since nothing is installed yet.
import { main } from './run.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensureElectronBinary } from './setup/electron-binary.js';
import { ensureSystemPackages, TEST_PACKAGES, WINDOW_PACKAGES } from './setup/system-packages.js';

// scripts/test.js fetches Electron while it builds.
const leavesElectron = process.argv.includes('--electron-later');
const tests = process.argv.includes('--tests');
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
// With no display `npm start` runs `serve`, which needs neither Electron nor GTK.
const needsWindow = tests || hasDisplay;

main(() => {
  ensureSystemPackages([...(needsWindow ? WINDOW_PACKAGES : []), ...(tests ? TEST_PACKAGES : [])]);
  ensureDependencies({ keychain: tests });
  if (needsWindow && !leavesElectron) ensureElectronBinary();
});
