import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

type Library = typeof import('eld/extrasmall');

let library: Library | undefined;

/** ELD's scores for a text, the best first. Its tables are slow to load, so that waits until a screen needs them. */
export function detectLanguages(text: string): Record<string, number> {
  // The gate cannot wait for an import, and the package offers `require` no entry point by name.
  library ??= createRequire(import.meta.url)(fileURLToPath(import.meta.resolve('eld/extrasmall'))) as Library;
  return library.eld.detect(text).getScores();
}
