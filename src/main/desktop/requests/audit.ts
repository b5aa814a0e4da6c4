import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { ENTRY_OUTCOMES } from '../../../preload/contract/audit.ts';
import { ENTRY_STATUSES } from '../../../preload/contract/entry-status.ts';
import type { TraceOptions } from '../../../preload/contract/trace-export.ts';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { askWhereToSave } from '../files.ts';
import { type Handlers, noPayload, notify, phoneName, seq, seqRange } from '../ipc.ts';

type Names = 'findEntries' | 'getEntries' | 'getPictures' | 'previewTrace' | 'exportTrace' | 'cancelExport';

export function auditHandlers(owner: OwnerApi, window: BrowserWindow): Handlers<Names> {
  let exporting = new AbortController();
  // Nobody could see or cancel an export whose page is gone.
  window.webContents.on('did-start-loading', () => exporting.abort());

  async function exportTrace(options: TraceOptions): Promise<string | undefined> {
    const file = await askWhereToSave(window, { stem: 'trace', extension: options.format });
    if (!file) return undefined;
    exporting = new AbortController();
    const { signal } = exporting;
    try {
      await owner.saveTrace(options, file, {
        signal,
        onProgress: (progress) => notify(window.webContents, 'onExportProgress', progress),
      });
      return file;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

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
    previewTrace: { payload: seqRange, run: (bounds) => owner.previewTrace(bounds) },
    exportTrace: {
      payload: seqRange.extend({ format: z.enum(['html', 'json']), pictures: z.boolean() }),
      run: exportTrace,
    },
    cancelExport: { payload: noPayload, run: () => exporting.abort() },
  };
}
