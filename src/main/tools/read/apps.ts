import { z } from 'zod';
import { formatNotices } from '../../screen/format.ts';
import { bare, ellipsize, LONGEST_NAME, loosely, quote } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

const MOST_APPS = 200;

interface AppsResult {
  count: number;
  apps: { bundle_id: string; name: string }[];
  notices: string[];
}

export const apps = defineTool({
  name: 'phone_apps',
  kind: 'read',
  summary: 'Listed the apps',
  description: ['List installed apps.'],
  details: ['Each has its bundle id and name. query is part of either.'],
  arguments: z.strictObject({ query: z.string().max(LONGEST_NAME).optional() }),
  prepare:
    ({ query = '' }) =>
    async (phone) => {
      const installed = await phone.installedApps();
      const allowed = installed.filter(({ bundleId }) => phone.isInScope(bundleId));
      const matches = allowed
        .map(({ bundleId, name }) => ({ bundleId, name: phone.redactRead(name) }))
        .filter(({ bundleId, name }) => [bundleId, name].some((text) => loosely(text).includes(loosely(query))))
        .sort((a, b) => a.name.localeCompare(b.name));
      const notices = [
        allowed.length < installed.length && `the policy keeps ${installed.length - allowed.length} more from you.`,
        matches.length > MOST_APPS && `these are the first ${MOST_APPS}; narrow them with query.`,
      ].filter((notice) => notice !== false);
      const shown = matches.slice(0, MOST_APPS).map(({ bundleId, name }) => ({ bundle_id: bundleId, name }));
      return { count: matches.length, apps: shown, notices };
    },
  render: ({ count, apps: shown, notices }: AppsResult) => [
    `apps=${count}`,
    ...formatNotices(notices),
    ...shown.map(({ bundle_id: id, name }) => `${bare(id)} ${quote(ellipsize(name, LONGEST_NAME))}`),
  ],
});
