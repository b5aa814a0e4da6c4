import type { KnownApp } from '../../preload/contract/apps.ts';
import { BLOCKED_BY_DEFAULT } from '../config/default-blocklist.ts';
import { appleApps } from '../driver/apple-apps.ts';
import type { Inventory } from '../driver/inventory.ts';
import { until } from '../waiting.ts';

const PATIENCE_MS = 5000;

/** The phones' own apps, Apple's, those that are blocked by default, and those that the log has seen. */
export async function knownApps(inventories: Pick<Inventory, 'apps'>[], logged: string[]): Promise<KnownApp[]> {
  // A phone that is unplugged or slow adds none.
  const installed = await Promise.all(
    inventories.map((inventory) => until(inventory.apps(), AbortSignal.timeout(PATIENCE_MS)).catch(() => [])),
  );
  const weakestFirst: KnownApp[] = [
    ...logged.map((bundleId) => ({ bundleId })),
    ...Object.entries(BLOCKED_BY_DEFAULT).map(([bundleId, name]) => ({ bundleId, name })),
    ...appleApps,
    ...installed.flat().map(({ bundleId, name }) => ({ bundleId, name })),
  ];
  const apps = [...new Map(weakestFirst.map((app) => [app.bundleId.toLowerCase(), app])).values()];
  return apps.sort((a, b) => (a.name ?? a.bundleId).localeCompare(b.name ?? b.bundleId));
}
