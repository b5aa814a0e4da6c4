import { z } from 'zod';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { traceOf } from '../../audit/trace.ts';
import { defineTool, type HostContext } from '../tool.ts';

/** Well under the size at which a result breaks a client's conversation. */
const LARGEST_PAGE = 256 * 1024;

export const exportTrace = defineTool({
  name: 'phone_export_trace',
  secondName: 'ios_export_trace',
  kind: 'immediate',
  summary: 'Exported the trace',
  description: [
    'The audit log of this run as JSON {summary, steps}.',
    'Go on from summary.next_from_seq when it is there.',
  ],
  arguments: z.strictObject({ from_seq: z.int().min(0).optional(), limit: z.int().min(1).max(500).optional() }),
  prepare:
    ({ from_seq: fromSeq, limit = 100 }) =>
    async ({ phone, log }) => {
      // Up to half of them may be batches or flows, which join their last step.
      const stored = log.range({ run: log.startId, fromSeq, limit: 2 * limit + 2, withoutPersonInput: true });
      const groups = parentsLast(stored, log);
      const page = withinLimits(groups, limit);
      // A secret may have been typed since an entry was written.
      const { summary, steps } = traceOf(page.flat().map((entry) => phone.redactor.entry(entry)));
      const { simulated } = phone.identity;
      return { summary: { ...summary, simulated, next_from_seq: groups[page.length]?.[0]?.seq }, steps };
    },
});

/**
 * Programs that read this tool find a batch or a flow after its steps, though the log stores it before them.
 * It makes one group with its last step, since no `from_seq` could begin a page between the two.
 */
function parentsLast(entries: AuditEntry[], log: HostContext['log']): AuditEntry[][] {
  const parents = new Set(entries.flatMap(({ parent }) => parent ?? []));
  const families = [...parents].map((seq) => log.range({ withSteps: seq }));
  const afterStep = new Map(families.map((family) => [family.at(-1)?.seq, family.slice(0, 1)]));
  return entries.filter(({ seq }) => !parents.has(seq)).map((entry) => [entry, ...(afterStep.get(entry.seq) ?? [])]);
}

function withinLimits(groups: AuditEntry[][], limit: number): AuditEntry[][] {
  let [count, size] = [0, 0];
  return groups.filter((group, at) => {
    count += group.length;
    size += JSON.stringify(group).length;
    return at === 0 || (count <= limit && size <= LARGEST_PAGE);
  });
}
