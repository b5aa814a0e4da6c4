// What the window and the paired page are served with.

export const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** A page may load its own scripts and styles, and these `sources`. */
export function contentSecurityPolicy(...sources: string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    ...sources,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    // With no policy allowed, no string can become markup through innerHTML and its kin.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; ');
}
