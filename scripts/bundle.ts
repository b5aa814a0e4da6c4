// Makes dist/tapwarden.mcpb for Claude Desktop, and dist/server.json for the MCP registry: npm run bundle [-- OWNER/REPO]
import { join } from 'node:path';
import { messageOf } from '../src/main/refusal.ts';
import { buildBundle } from './bundle/build-bundle.ts';

try {
  const files = await buildBundle(join(import.meta.dirname, '..', 'dist'), process.argv[2]);
  for (const file of Object.values(files)) console.log(file);
} catch (error) {
  console.error(`tapwarden: ${messageOf(error)}`);
  process.exitCode = 1;
}
