import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import project from '../../package.json' with { type: 'json' };

const SCHEMA = 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';

/**
 * The MCP registry's `server.json` for a bundle. The registry takes a name from whoever owns that GitHub account, and a
 * bundle from a release's files. Without a `repository` the entry is a draft, which names the file on this computer.
 */
export function registryEntry(bundle: string, repository?: string): object {
  const { name, productName, version, description } = project;
  const owner = repository && /^([a-z\d]+(?:-[a-z\d]+)*)\/[\w.-]+$/i.exec(repository)?.[1];
  if (repository !== undefined && !owner) throw new Error('Name the GitHub repository as OWNER/REPO.');
  const url = `https://github.com/${repository}`;
  return {
    $schema: SCHEMA,
    name: `${owner ? `io.github.${owner}` : 'localhost'}/${name}`,
    title: productName,
    description,
    version,
    ...(owner && { repository: { url, source: 'github' } }),
    packages: [
      {
        registryType: 'mcpb',
        identifier: owner ? `${url}/releases/download/v${version}/${basename(bundle)}` : pathToFileURL(bundle).href,
        fileSha256: createHash('sha256').update(readFileSync(bundle)).digest('hex'),
        transport: { type: 'stdio' },
      },
    ],
  };
}
