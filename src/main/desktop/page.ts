import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { CONTENT_TYPES, contentSecurityPolicy } from '../../preload/contract/page-headers.ts';

const SCHEME = 'tapwarden';
export const PAGE_ORIGIN = `${SCHEME}://window`;
export const PAGE_URL = `${PAGE_ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY = contentSecurityPolicy("font-src 'self'", "img-src 'self' blob:");

/** A scheme of its own keeps the page away from `file:`, and so from the rest of the disk. Call before `ready`. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES[extname(pathname)];
    const isBuiltFile = /^\/(assets\/)?[\w.-]+$/.test(pathname);
    if (!type || !isBuiltFile) return new Response(null, { status: 404 });
    return new Response(await readFile(join(app.getAppPath(), 'out/renderer', pathname)), {
      headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
    });
  });
}
