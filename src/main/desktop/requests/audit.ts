import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { type AuditEntry, ENTRY_OUTCOMES } from '../../../preload/contract/audit.ts';
import { ENTRY_STATUSES } from '../../../preload/contract/entry-status.ts';
import type { TracePreview, TraceRange } from '../../../preload/contract/trace-export.ts';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { saveAs } from '../files.ts';
import { type Handlers, phoneName, seq, seqRange } from '../ipc.ts';

type Names = 'findEntries' | 'getEntries' | 'getPictures' | 'previewTrace' | 'exportTrace';

/** Counted from a real export, so the dialog cannot disagree with the file. */
function preview(owner: OwnerApi, bounds: TraceRange): TracePreview {
  const { steps }: { steps: AuditEntry[] } = JSON.parse(
    owner.exportTrace({ ...bounds, format: 'json', pictures: false }),
  );
  const [first, last] = [steps[0], steps.at(-1)];
  return {
    steps: steps.length,
    inputs: steps.reduce((sum, { inputs }) => sum + inputs, 0),
    byPerson: steps.filter(({ actorKind }) => actorKind === 'person').length,
    apps: [...new Set(steps.flatMap(({ app }) => app ?? []))],
    period: first && last && { from: first.time, to: last.time },
  };
}

export function auditHandlers(owner: OwnerApi, window: BrowserWindow): Handlers<Names> {
  return {
    findEntries: {
      payload: z.strictObject({
        text: z.string().max(1000).optional(),
        actorKind: z.enum(['agent', 'person', 'system']).optional(),
        outcome: z.enum(ENTRY_OUTCOMES).optional(),
        status: z.enum(ENTRY_STATUSES).optional(),
        phone: phoneName.optional(),
      }),
      run: (filter) => owner.findEntries(filter),
    },
    getEntries: { payload: z.strictObject({ seqs: z.array(seq).max(500) }), run: ({ seqs }) => owner.entries(seqs) },
    getPictures: { payload: z.strictObject({ seq }), run: (step) => owner.pictures(step.seq) },
    previewTrace: { payload: seqRange, run: (bounds) => preview(owner, bounds) },
    exportTrace: {
      payload: seqRange.extend({ format: z.enum(['html', 'json']), pictures: z.boolean() }),
      run: (options) =>
        saveAs(window, { stem: 'trace', extension: options.format, content: () => owner.exportTrace(options) }),
    },
  };
}
