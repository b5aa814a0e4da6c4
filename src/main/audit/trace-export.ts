import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { realpath, rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type { ExportProgress, TraceOptions, TracePreview } from '../../preload/contract/trace-export.ts';
import { plainFailure } from '../config/plain-failure.ts';
import { traceAsJson } from './trace-json.ts';
import { traceAsPage } from './trace-page/page.ts';
import { periodWith } from './trace-page/survey.ts';
import type { TraceSource } from './trace-source.ts';

export interface ExportControls {
  signal?: AbortSignal;
  onProgress?(progress: ExportProgress): void;
  /** The new file's permissions, before the umask. By default only its owner can read it, like the log. */
  mode?: number;
}

const CHUNK_LENGTH = 64 * 1024;
const LONGEST_TURN_MS = 20;

/** An empty piece is a chance for other work to run. */
export function tracePieces(source: TraceSource, format: TraceOptions['format']): Generator<string> {
  return format === 'html' ? traceAsPage(source) : traceAsJson(source);
}

/** Never holds the thread for long, since the same process must answer Halt. */
export async function* traceChunks(
  source: TraceSource,
  format: TraceOptions['format'],
  { onProgress }: ExportControls = {},
): AsyncGenerator<string> {
  const total = source.seqs.length;
  let chunk = '';
  let turnBegan = performance.now();
  for (const piece of tracePieces(source, format)) {
    chunk += piece;
    if (chunk.length >= CHUNK_LENGTH) {
      yield chunk;
      chunk = '';
    }
    if (performance.now() - turnBegan < LONGEST_TURN_MS) continue;
    onProgress?.({ done: source.stepsDone, total });
    await setImmediate();
    turnBegan = performance.now();
  }
  yield chunk;
  onProgress?.({ done: total, total });
}

/** A file that is there already stays as it is until the new one is whole. */
export async function saveTrace(
  source: TraceSource,
  format: TraceOptions['format'],
  file: string,
  controls: ExportControls = {},
): Promise<void> {
  // Renaming would cut a link from its file, and would replace a pipe or a device.
  const isSpecial = (await stat(file).catch(() => undefined))?.isFile() === false;
  const target = isSpecial ? file : await realpath(file).catch(() => file);
  const draft = isSpecial ? file : `${target}.${randomUUID().slice(0, 8)}.tmp`;
  const removeDraft = (): void => {
    try {
      if (!isSpecial) rmSync(draft);
    } catch {
      // It may never have been made, and the reason for that matters more.
    }
  };
  // A command that is interrupted exits without waiting for this.
  process.once('exit', removeDraft);
  try {
    await pipeline(traceChunks(source, format, controls), createWriteStream(draft, { mode: controls.mode ?? 0o600 }), {
      signal: controls.signal,
    });
    if (!isSpecial) await rename(draft, target);
  } catch (error) {
    removeDraft();
    controls.signal?.throwIfAborted();
    const hasNoFolder = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = hasNoFolder ? `The folder for ${file} is not there.` : plainFailure(error).replace(draft, file);
    throw new Error(`The trace was not saved. ${cause}`);
  } finally {
    process.off('exit', removeDraft);
  }
}

/** Counted from the source that an export reads, so the dialog cannot disagree with the file. */
export async function previewTrace(source: TraceSource): Promise<TracePreview> {
  const preview: TracePreview = { steps: source.seqs.length, inputs: 0, byPerson: 0, apps: [] };
  const apps = new Set<string>();
  for (const page of source.pages()) {
    for (const { inputs, actorKind, app, time } of page) {
      preview.inputs += inputs;
      if (actorKind === 'person') preview.byPerson += 1;
      if (app) apps.add(app);
      preview.period = periodWith(time, preview.period);
    }
    await setImmediate();
  }
  return { ...preview, apps: [...apps] };
}
