import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';

const endpoint = z.object({ url: z.url({ hostname: /^127\.0\.0\.1$/ }), token: z.string().regex(/^[\w-]{32,}$/) });
export type EndpointAddress = z.infer<typeof endpoint>;

/** Nothing when no host has run yet, or the file is damaged; the next host writes a new one. `key` replaces its token. */
export function readEndpointFile(home: string, key?: string): EndpointAddress | undefined {
  const stored = readJsonFile(join(home, 'endpoint.json'), endpoint);
  return stored && { url: stored.url, token: key ?? stored.token };
}

export function writeEndpointFile(home: string, address: EndpointAddress): void {
  writeAtomically(join(home, 'endpoint.json'), `${JSON.stringify(address, null, 2)}\n`);
}
