import { z } from 'zod';
import type { InstalledApp } from '../../driver/inventory.ts';
import { Refusal } from '../../refusal.ts';
import { bare, ellipsize, LONGEST_NAME, loosely, quote } from '../../screen/text.ts';
import type { Reading } from '../../session/output/read-context.ts';
import { defineTool } from '../tool.ts';

const MOST_APPS = 200;

export const apps = defineTool({
  name: 'phone_apps',
  effect: 'read',
  summary: 'Listed the apps',
  description: ['List the installed apps: bundle id and name.', 'query is part of either.'],
  arguments: z.strictObject({ query: z.string().max(LONGEST_NAME).optional() }),
  prepare:
    ({ query = '' }) =>
    async (reading) => {
      const installed = await requireApps(reading);
      const allowed = installed.filter(({ bundleId }) => reading.isInScope(bundleId));
      const matches = allowed
        .map(({ bundleId, name }) => ({ bundleId, name: reading.redact(name) }))
        .filter(({ bundleId, name }) => [bundleId, name].some((text) => loosely(text).includes(loosely(query))))
        .sort((a, b) => a.name.localeCompare(b.name));
      const lines = [
        `apps=${matches.length}`,
        allowed.length < installed.length &&
          `notice: the policy keeps ${installed.length - allowed.length} more from you.`,
        matches.length > MOST_APPS && `notice: these are the first ${MOST_APPS}; narrow them with query.`,
        ...matches
          .slice(0, MOST_APPS)
          .map(({ bundleId, name }) => `${bare(bundleId)} ${quote(ellipsize(name, LONGEST_NAME))}`),
      ];
      return { text: lines.filter(Boolean).join('\n') };
    },
});

export async function requireApps(reading: Reading): Promise<InstalledApp[]> {
  const installed = await reading.installedApps();
  if (installed) return installed;
  throw new Refusal(
    'not_supported',
    'This phone is attached by address, and WebDriverAgent gives neither its apps nor its log.',
    'phone_launch_app also takes the name under a Home icon. The owner can attach the phone by its UDID.',
  );
}
