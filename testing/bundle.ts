import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { getMcpConfigForManifest, type McpbManifestAny, unpackExtension } from '@anthropic-ai/mcpb';
import type { Server } from './mcp-clients.ts';

/** Installs a bundle into `folder` with its makers' own code, as a desktop client does. */
export async function installBundle(bundle: string, folder: string) {
  const [extensionPath, bin] = [join(folder, 'an extension'), join(folder, 'bin')];
  if (!(await unpackExtension({ mcpbPath: bundle, outputDir: extensionPath, silent: true })))
    throw new Error(`${bundle} could not be unpacked.`);
  const manifest: McpbManifestAny = JSON.parse(readFileSync(join(extensionPath, 'manifest.json'), 'utf8'));
  // The client brings a Node, and nothing else.
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));

  /** What the manifest says to start, once the owner has filled in these fields. */
  async function serverFor(userConfig: Record<string, string>, env = {}): Promise<Server> {
    const options = { manifest, extensionPath, systemDirs: {}, userConfig, pathSeparator: sep };
    const config = (await getMcpConfigForManifest(options))!;
    return { command: config.command, args: config.args ?? [], env: { PATH: bin, ...env, ...config.env } };
  }
  return { extensionPath, manifest, serverFor };
}
