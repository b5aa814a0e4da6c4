import { z } from 'zod';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { traceOf } from '../../audit/trace.ts';
import { defineTool } from '../tool.ts';

/** Well under the size at which a result breaks a client's conversation. */
const LARGEST_PAGE = 256 * 1024;

export const exportTrace = defineTool({
  name: 'phone_export_trace',
  secondName: 'ios_export_trace',
  kind: 'immediate',
  summary: 'Exported the trace',
  description: ['The audit log.'],
  details: ['It is this run’s, as JSON {summary, steps}. Go on from summary.next_from_seq when it is there.'],
  arguments: z.strictObject({ from_seq: z.int().min(0).optional(), limit: z.int().min(1).max(500).optional() }),
  prepare:
    ({ from_seq: fromSeq, limit = 100 }) =>
    async ({ phone, log }) => {
      const entries = await log.range({ run: log.startId, fromSeq, limit: limit + 1, withoutPersonInput: true });
      const page = withinSize(entries.slice(0, limit));
      // A pattern may have been added since. A secret that was typed since is not sought: that would point it out.
      const { summary, steps } = traceOf(page.map((entry) => phone.redactor.ownWords.entry(entry)));
      const { simulated } = phone.identity;
      return { summary: { ...summary, simulated, next_from_seq: entries[page.length]?.seq }, steps };
    },
});

function withinSize(entries: AuditEntry[]): AuditEntry[] {
  let size = 0;
  return entries.filter((entry, at) => {
    size += JSON.stringify(entry).length;
    return at === 0 || size <= LARGEST_PAGE;
  });
}
