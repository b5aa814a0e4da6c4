import { z } from 'zod';
import { parsed } from '../webdriver/link.ts';
import { Transport } from '../webdriver/transport.ts';
import type { Wire } from '../webdriver/wire.ts';

export const STATUS_TIMEOUT_MS = 2000;

const status = z.object({
  os: z.object({ name: z.string(), version: z.string() }).partial().optional(),
  ios: z.object({ ip: z.ipv4() }).optional().catch(undefined),
  build: z.object({ productBundleIdentifier: z.string(), version: z.string() }).partial().optional(),
});
export type WdaStatus = z.infer<typeof status>;

/** The release of WDA that mends each fault. */
const MENDED_IN = {
  /** A connection that the client closes is never freed, until WDA stops answering. */
  socketLeak: '16.13.0',
  /** The idle check behind `accessibilityDeadline` can crash a web page. */
  deadlineCrash: '16.14.1',
};

/** A WDA that does not give its version is taken for an old one. */
export function hasFault({ build }: WdaStatus, fault: keyof typeof MENDED_IN): boolean {
  return (
    !/^\d/.test(build?.version ?? '') ||
    MENDED_IN[fault].localeCompare(`${build?.version}`, 'en', { numeric: true }) > 0
  );
}

export function wdaTransport(wire: Wire): Transport {
  return new Transport(wire, 'WebDriverAgent');
}

/** Answers even while commands hang, and evicts nobody's session. */
export async function statusOver(transport: Transport): Promise<WdaStatus> {
  return parsed(status, await transport.read({ method: 'GET', path: '/status', timeoutMs: STATUS_TIMEOUT_MS }));
}

/** For a caller with no connection of its own. Nothing if WDA does not answer. */
export function statusAt(wire: Wire): Promise<WdaStatus | undefined> {
  const transport = wdaTransport(wire);
  return statusOver(transport)
    .catch(() => undefined)
    .finally(() => transport.close());
}
