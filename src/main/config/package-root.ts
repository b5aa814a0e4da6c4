import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The same folder from source, from the bundle and from an installed copy. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package'));
