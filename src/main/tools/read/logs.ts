import { z } from 'zod';
import type { LogEntry } from '../../driver/inventory.ts';
import { formatNotices } from '../../screen/format.ts';
import { bare, ellipsize, loosely, quote } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

const LONGEST_MESSAGE = 500;
const BUDGET_BYTES = 32 * 1024;

interface LogLine extends Omit<LogEntry, 'receivedAt'> {
  age_s: number;
}

interface LogsResult {
  /** Oldest first. */
  lines: LogLine[];
  listening_s?: number;
  notices: string[];
}

export const logs = defineTool({
  name: 'phone_logs',
  kind: 'read',
  summary: 'Read the device log',
  description: ['Recent app logs.'],
  details: ['Only allowed apps’ lines, redacted. contains is part of the text, level or bundle id.'],
  arguments: z.strictObject({
    contains: z.string().max(1000).optional(),
    since_s: z.number().positive().optional(),
    limit: z.int().min(0).max(500).optional(),
  }),
  prepare:
    ({ contains = '', since_s: seconds = Number.POSITIVE_INFINITY, limit = 50 }) =>
    async (phone) => {
      phone.assertSupported('logs');
      // The log names an app by its process, so the list of apps is renewed first.
      await phone.installedApps();
      const { entries, followedSince } = phone.deviceLog();
      const now = Date.now();
      const sought = loosely(contains);
      const matches = entries.filter(
        ({ receivedAt, apps, level, message }) =>
          now - receivedAt <= seconds * 1000 &&
          [message, level, ...apps].some((text) => loosely(text).includes(sought)),
      );
      let spent = 0;
      const newest = matches
        .toReversed()
        .slice(0, limit)
        .map(({ receivedAt, ...entry }) => ({ ...entry, age_s: (now - receivedAt) / 1000 }))
        .filter((line) => {
          spent += Buffer.byteLength(formatLine(line)) + 1;
          return spent <= BUDGET_BYTES;
        });
      const notices = [
        !followedSince && 'the log is not being received now, so newer lines are missing.',
        newest.length < matches.length && `${matches.length - newest.length} older matches are left out.`,
      ].filter((notice) => notice !== false);
      return {
        lines: newest.toReversed(),
        listening_s: followedSince && Math.round((now - followedSince) / 1000),
        notices,
      };
    },
  render: ({ lines, listening_s: listening, notices }: LogsResult) => [
    `lines=${lines.length}${listening === undefined ? '' : ` listening_s=${listening}`}`,
    ...formatNotices(notices),
    ...lines.map(formatLine),
  ],
});

function formatLine({ age_s: age, apps, level, message }: LogLine): string {
  return `-${age.toFixed(1)}s ${apps.map(bare).join('|')} ${level} ${quote(ellipsize(message, LONGEST_MESSAGE))}`;
}
