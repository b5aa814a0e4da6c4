// Lets Node and its worker threads load TypeScript. The test runners leave the product's source to this too: Playwright's
// compiler takes 20 s over the host, and Vitest's turns each use of an import into the call of a getter.
import { register } from 'node:module';

// Vitest runs this again for each test file.
if (!globalThis.loadsTypeScript) {
  globalThis.loadsTypeScript = true;
  process.setSourceMapsEnabled(true);
  register('./typescript-hook.js', import.meta.url);
}
