import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import { writeAtomically } from '../config/write-atomically.ts';

interface FileKind {
  stem: string;
  extension: string;
}

/** The window never names a path itself. Nothing if the person cancels. */
export async function askWhereToSave(
  window: BrowserWindow,
  { stem, extension }: FileKind,
): Promise<string | undefined> {
  // Swedish dates are ISO dates in local time.
  const stamp = new Date().toLocaleString('sv').replace(/\D/g, '-');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('downloads'), `${stem}-${stamp}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  return canceled || !filePath ? undefined : filePath;
}

export async function saveAs(
  window: BrowserWindow,
  file: FileKind & { content(): string | Uint8Array },
): Promise<string | undefined> {
  const path = await askWhereToSave(window, file);
  if (path) writeAtomically(path, file.content());
  return path;
}
