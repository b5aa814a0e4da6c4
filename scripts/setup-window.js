// What the window needs beyond the npm packages. `tapwarden` runs this before it opens one.
import { main } from './run.js';
import { ensureElectronBinary } from './setup/electron-binary.js';
import { ensureSystemPackages, WINDOW_PACKAGES } from './setup/system-packages.js';

main(() => {
  // The keychain's headers matter only while npm installs.
  ensureSystemPackages(WINDOW_PACKAGES.filter((name) => !name.endsWith('-dev')));
  ensureElectronBinary();
});
