import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';

/** Asks where to save. The window never names a path itself. */
export async function saveAs(
  window: BrowserWindow,
  file: { stem: string; extension: string; content(): string | Uint8Array },
): Promise<string | undefined> {
  // Swedish dates are ISO dates in local time.
  const stamp = new Date().toLocaleString('sv').replace(/\D/g, '-');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('downloads'), `${file.stem}-${stamp}.${file.extension}`),
    filters: [{ name: file.extension.toUpperCase(), extensions: [file.extension] }],
  });
  if (canceled || !filePath) return undefined;
  await writeFile(filePath, file.content(), { mode: 0o600 });
  return filePath;
}
