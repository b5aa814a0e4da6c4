import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packExtension } from '@anthropic-ai/mcpb';
import { build } from 'vite';
import project from '../../package.json' with { type: 'json' };
import { bundleManifest, ENTRY_POINT } from './manifest.ts';
import { registryEntry } from './registry-entry.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const writeJson = (file: string, value: object): void => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

/** Writes the bundle and its registry entry into `output`. Packing checks the manifest. */
export async function buildBundle(output: string, repository?: string): Promise<{ bundle: string; entry: string }> {
  const [bundle, entry] = [join(output, `${project.name}.mcpb`), join(output, 'server.json')];
  const folder = mkdtempSync(join(tmpdir(), 'tapwarden-bundle-'));
  try {
    await buildBridge(folder);
    writeJson(join(folder, 'manifest.json'), bundleManifest());
    writeJson(join(folder, 'package.json'), { type: 'module', imports: { '#package': project.imports['#package'] } });
    copyFileSync(join(ROOT, 'resources', 'icon.png'), join(folder, 'icon.png'));
    copyFileSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
    if (!(await packExtension({ extensionPath: folder, outputPath: bundle, silent: true })))
      throw new Error('The bundle could not be packed.');
  } finally {
    rmSync(folder, { recursive: true });
  }
  writeJson(entry, registryEntry(bundle, repository));
  return { bundle, entry };
}

/** One file, with its libraries inside and their licences beside it. */
async function buildBridge(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: 'src/main/cli/bundle-main.ts',
      target: 'node20.19',
      outDir,
      emptyOutDir: false,
      minify: true,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: { output: { entryFileNames: ENTRY_POINT, codeSplitting: false } },
    },
  });
}
