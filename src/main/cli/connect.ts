import { Argument, type Command } from 'commander';
import { homeFolder } from '../config/home.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS, type McpClient } from '../host/client-configs.ts';
import { settingsFor } from '../host/host.ts';
import { runBridge } from '../mcp/bridge.ts';
import { messageOf } from '../refusal.ts';

/** The stdio bridge, and the configuration that points a client at it. */
export function addConnect(program: Command): void {
  program
    .command('mcp')
    .description('bridge an MCP client on stdio to the running app')
    .action(() => runBridge(homeFolder(), listsSecondNames()));

  program
    .command('connect')
    .description('print the configuration for an MCP client')
    .addArgument(new Argument('<client>').choices(MCP_CLIENTS))
    .option('--json', 'print JSON')
    .action((client: McpClient, { json }: { json?: boolean }) => {
      const config = clientConfig(client, bridgeCommand(homeFolder()));
      if (!json) console.error(config.where);
      console.log(json ? JSON.stringify(config) : config.text);
    });
}

/** Broken settings stop the app, which says why. The bridge still has to start. */
function listsSecondNames(): boolean {
  try {
    return settingsFor({}).values.mcp.list_ios_names;
  } catch (error) {
    console.error(`tapwarden: ${messageOf(error)}`);
    return false;
  }
}
