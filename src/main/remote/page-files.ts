import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { CONTENT_TYPES } from '../../preload/contract/page-headers.ts';
import { PACKAGE_ROOT } from '../config/package-root.ts';
import { HttpError } from './http-error.ts';

const BUILT_PAGE = join(PACKAGE_ROOT, 'out', 'remote');

/** The built page is the same for everyone, and holds nothing of this host's. */
export async function pageFile(path: string): Promise<{ type: string; body: Uint8Array }> {
  const name = path === '/' ? 'index.html' : /^\/(assets\/[\w-]+\.\w+)$/.exec(path)?.[1];
  const type = name && CONTENT_TYPES[extname(name)];
  const body = name && type && (await readFile(join(BUILT_PAGE, name)).catch(() => undefined));
  if (!type || !body) throw new HttpError(404, 'There is no such page.');
  return { type, body };
}
