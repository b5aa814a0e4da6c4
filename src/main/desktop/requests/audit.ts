import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { ENTRY_STATUSES } from '../../../preload/contract/entry-status.ts';
import type { TraceOptions } from '../../../preload/contract/trace-export.ts';
import { EntrySearch } from '../../audit/entry-search.ts';
import type { Owner } from '../../owner/owner.ts';
import { askWhereToSave } from '../files.ts';
import { notify, phoneName, request, seq, seqRange } from '../ipc.ts';

export function auditRequests({ log, traces }: Owner, window: BrowserWindow) {
  const search = new EntrySearch(log);
  let exporting = new AbortController();
  // Nobody could see or cancel an export whose page is gone.
  window.webContents.on('did-start-loading', () => exporting.abort());

  /** Answers with the file's path, or with nothing if the person cancels. */
  async function exportTrace(options: TraceOptions): Promise<string | undefined> {
    const file = await askWhereToSave(window, { stem: 'trace', extension: options.format });
    if (!file) return undefined;
    exporting = new AbortController();
    const { signal } = exporting;
    try {
      await traces.save(options, file, {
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
    findEntries: request(
      z.strictObject({
        text: z.string().max(1000).optional(),
        actorKind: z.enum(['agent', 'person', 'system']).optional(),
        status: z.enum(ENTRY_STATUSES).optional(),
        phone: phoneName.optional(),
      }),
      (filter) => search.find(filter),
    ),
    getEntries: request(z.strictObject({ seqs: z.array(seq).max(500) }), ({ seqs }) => log.get(seqs)),
    getPictures: request(z.strictObject({ seq }), (step) => log.pictures.get(step.seq)),
    previewTrace: request(seqRange, (bounds) => traces.preview(bounds)),
    exportTrace: request(seqRange.extend({ format: z.enum(['html', 'json']), pictures: z.boolean() }), exportTrace),
    cancelExport: () => exporting.abort(),
  };
}
