import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BrowserWindow, clipboard, dialog } from 'electron';
import { parse } from 'yaml';
import { z } from 'zod';
import { MAX_SOURCE_BYTES, type SavedSource, SOURCE_TOO_LARGE } from '../../../preload/contract/bridge.ts';
import { TREE_READS } from '../../../preload/contract/inspector.ts';
import type { Owner } from '../../owner/owner.ts';
import { phoneName, request } from '../ipc.ts';

const inspectionId = z.string().max(200);

/** JSON as in a tool call, or YAML as in a flow, with or without the braces. */
function parseSelector(text: string): unknown {
  try {
    return parse(text.trimStart().startsWith('{') ? text : `{${text}}`, { logLevel: 'error' });
  } catch {
    throw new Error('Write fields and values, such as kind: Button, label: "Send".');
  }
}

export function inspectorRequests({ inspections }: Owner, window: BrowserWindow) {
  const open = (name: string, bytes: Uint8Array): SavedSource => ({
    name,
    inspection: inspections.ofSource(new TextDecoder().decode(bytes)),
  });

  async function chooseSource(): Promise<SavedSource | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ['openFile'],
      filters: [{ name: 'Page source', extensions: ['json', 'xml'] }],
    });
    const [path] = filePaths;
    if (!path) return undefined;
    if ((await stat(path)).size > MAX_SOURCE_BYTES) throw new Error(SOURCE_TOO_LARGE);
    return open(basename(path), await readFile(path));
  }

  return {
    inspect: request(z.strictObject({ phone: phoneName, read: z.enum(TREE_READS) }), ({ phone, read }) =>
      inspections.ofPhone(phone, read),
    ),
    chooseSource,
    inspectSource: request(
      z.strictObject({
        name: z.string().max(1000),
        bytes: z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_SOURCE_BYTES, SOURCE_TOO_LARGE),
      }),
      ({ name, bytes }) => open(name, bytes),
    ),
    nodeDetails: request(z.strictObject({ inspection: inspectionId, node: z.int().min(0) }), ({ inspection, node }) =>
      inspections.details(inspection, node),
    ),
    trySelector: request(
      z.strictObject({ inspection: inspectionId, text: z.string().max(10_000) }),
      ({ inspection, text }) => inspections.trySelector(inspection, parseSelector(text)),
    ),
    copyText: request(z.strictObject({ text: z.string().max(1_000_000) }), ({ text }) => clipboard.writeText(text)),
  };
}
