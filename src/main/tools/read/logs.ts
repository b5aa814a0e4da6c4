import { z } from 'zod';
import type { LogEntry } from '../../driver/inventory.ts';
import { bare, ellipsize, loosely, quote } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';
import { requireApps } from './apps.ts';

const LONGEST_MESSAGE = 500;
const BUDGET_BYTES = 32 * 1024;

export const logs = defineTool({
  name: 'phone_logs',
  effect: 'read',
  summary: 'Read the device log',
  description: [
    'The newest lines that allowed apps logged, redacted.',
    'contains is part of the text, level or bundle id.',
  ],
  arguments: z.strictObject({
    contains: z.string().max(1000).optional(),
    since_s: z.number().positive().optional(),
    limit: z.int().min(0).max(500).optional(),
  }),
  prepare:
    ({ contains = '', since_s: seconds = Number.POSITIVE_INFINITY, limit = 50 }) =>
    async (reading) => {
      await requireApps(reading);
      const { entries, followedSince } = reading.deviceLog();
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
        .map((entry) => lineOf(entry, now))
        .filter((line) => {
          spent += Buffer.byteLength(line) + 1;
          return spent <= BUDGET_BYTES;
        });
      const lines = [
        `lines=${newest.length}${followedSince ? ` listening_s=${Math.round((now - followedSince) / 1000)}` : ''}`,
        !followedSince && 'notice: the log is not being received now, so newer lines are missing.',
        newest.length < matches.length && `notice: ${matches.length - newest.length} older matches are left out.`,
        ...newest.toReversed(),
      ];
      return { text: lines.filter(Boolean).join('\n') };
    },
});

function lineOf({ receivedAt, apps, level, message }: LogEntry, now: number): string {
  const age = ((now - receivedAt) / 1000).toFixed(1);
  return `-${age}s ${apps.map(bare).join('|')} ${level} ${quote(ellipsize(message, LONGEST_MESSAGE))}`;
}
