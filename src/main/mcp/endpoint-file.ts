import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const endpoint = z.object({ url: z.url({ hostname: /^127\.0\.0\.1$/ }), token: z.string().regex(/^[\w-]{32,}$/) });
export type EndpointAddress = z.infer<typeof endpoint>;

/** Nothing when no host has run yet, or the file is damaged; the next host writes a new one. */
export function readEndpointFile(home: string): EndpointAddress | undefined {
  try {
    return endpoint.parse(JSON.parse(readFileSync(join(home, 'endpoint.json'), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeEndpointFile(home: string, address: EndpointAddress): void {
  writeFileSync(join(home, 'endpoint.json'), `${JSON.stringify(address, null, 2)}\n`, { mode: 0o600 });
}
