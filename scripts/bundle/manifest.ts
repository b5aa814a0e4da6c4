import type { McpbManifestAny } from '@anthropic-ai/mcpb';
import project from '../../package.json' with { type: 'json' };
import { KEY_VARIABLE } from '../../src/main/secrets/key-token.ts';
import { listTools } from '../../src/main/tools/listing.ts';

export const ENTRY_POINT = 'bridge.js';

/** A variable of the bundle's format, which the client fills in. */
const variable = (name: string): string => `\${${name}}`;

export function bundleManifest(): McpbManifestAny {
  const { name, productName, version, description, author, license, engines } = project;
  return {
    manifest_version: '0.3',
    name,
    display_name: productName,
    version,
    description,
    long_description:
      'This connects to the Tapwarden app, which you install and open yourself. Whatever is seen to destroy data, ' +
      'cost money or reach another person waits there for your Approve.',
    author: { name: author },
    license,
    icon: 'icon.png',
    server: {
      type: 'node',
      entry_point: ENTRY_POINT,
      mcp_config: {
        command: 'node',
        args: [`${variable('__dirname')}/${ENTRY_POINT}`],
        env: { IOS_MCP_HOME: variable('user_config.state_folder'), [KEY_VARIABLE]: variable('user_config.key') },
      },
    },
    tools: listTools({ tools: 'full' }).map((tool) => ({ name: tool.name, description: tool.description })),
    // The owner's settings can choose another list.
    tools_generated: true,
    compatibility: { runtimes: { node: engines.node } },
    // Without a default, a blank field's variable is passed on as it is written.
    user_config: {
      state_folder: {
        type: 'directory',
        title: 'State folder',
        description: 'Leave it blank, unless you start Tapwarden with IOS_MCP_HOME. `tapwarden doctor` prints it.',
        default: '',
      },
      key: {
        type: 'string',
        title: 'Key',
        description: 'Optional. A key from `tapwarden key add` tells this agent from others, and can limit it.',
        sensitive: true,
        default: '',
      },
    },
  };
}
