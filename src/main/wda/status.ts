import { z } from 'zod';
import { Transport } from '../webdriver/transport.ts';
import type { Wire } from '../webdriver/wire.ts';

export const STATUS_TIMEOUT_MS = 2000;

const status = z.object({
  os: z.object({ name: z.string(), version: z.string() }).partial().optional(),
  build: z.object({ productBundleIdentifier: z.string() }).partial().optional(),
});
export type WdaStatus = z.infer<typeof status>;

export function wdaTransport(wire: Wire): Transport {
  return new Transport(wire, 'WebDriverAgent');
}

/** Answers even while commands hang, and evicts nobody's session. */
export async function statusOver(transport: Transport): Promise<WdaStatus> {
  return status.parse(
    await transport.send({ method: 'GET', path: '/status', timeoutMs: STATUS_TIMEOUT_MS, ownConnection: true }),
  );
}

/** For a caller with no connection of its own. Nothing if WDA does not answer. */
export function statusAt(wire: Wire): Promise<WdaStatus | undefined> {
  const transport = wdaTransport(wire);
  return statusOver(transport)
    .catch(() => undefined)
    .finally(() => transport.close());
}
