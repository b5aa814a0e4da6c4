// Has Node load the product's source, so that a test runner compiles only the tests. Playwright's compiler takes 20 s
// over the host, and Vitest's turns each use of an import into the call of a getter.
import { register } from 'node:module';

// Vitest runs this again for each test file.
const once = globalThis as { loadsTypeScript?: true };
if (!once.loadsTypeScript) {
  once.loadsTypeScript = true;
  process.setSourceMapsEnabled(true);
  register('./typescript-hook.js', import.meta.url);
}
