import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import { homeFolder } from '../config/home.ts';
import { PACKAGE_ROOT } from '../config/package-root.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS, type McpClient } from '../host/client-configs.ts';
import { isLocked } from '../host/folder-lock.ts';
import { runBridge } from '../mcp/bridge.ts';
import { type EndpointAddress, readEndpointFile } from '../mcp/endpoint-file.ts';
import { ENDPOINT_PATH } from '../mcp/http-guard.ts';
import { tokenOf } from '../secrets/key-token.ts';
import { wholeNumber } from './host-flags.ts';
import { keyOption } from './key-flag.ts';

interface BridgeFlags {
  url?: string;
  key?: string;
  wait?: number;
}

/** The stdio bridge, and the configuration that points a client at it. */
export function addConnect(program: Command): void {
  program
    .command('mcp')
    .description('bridge an MCP client on stdio to the running app')
    .addOption(new Option('--url <url>', 'reach the app at this address, as from a container').env('TAPWARDEN_URL'))
    .addOption(keyOption())
    .option(
      '--wait <seconds>',
      'continue unfinished work for so long, if the client waits that long for a call',
      wholeNumber(Number.POSITIVE_INFINITY, 'It takes a whole number of seconds.'),
    )
    .action((flags: BridgeFlags) =>
      runBridge({ findEndpoint: endpointFinder(flags), isAppRunning: () => isLocked(homeFolder()), waitS: flags.wait }),
    );

  program
    .command('connect')
    .description('print the configuration for an MCP client, or a skill file for an agent with a shell')
    .addArgument(new Argument('<client>', 'which one').choices([...MCP_CLIENTS, 'skill']))
    .option('--compact', 'give this client the compact tool list, which costs far fewer tokens')
    .option('--json', 'print JSON')
    .showHelpAfterError()
    .action((client: McpClient | 'skill', { json, compact }: { json?: boolean; compact?: boolean }) => {
      const bridge = bridgeCommand(homeFolder());
      if (compact) bridge.env.IOS_MCP_MCP__TOOLS = 'compact';
      const config = client === 'skill' ? skillFile() : clientConfig(client, bridge);
      if (!json) console.error(config.where);
      if (!json && client !== 'skill') console.error('(For an agent with a shell and no MCP: tapwarden connect skill)');
      if (!json && client !== 'skill' && !compact) console.error('(For fewer tokens and turns, add --compact)');
      console.log(json ? JSON.stringify(config) : config.text);
    });
}

function skillFile(): { where: string; text: string } {
  return {
    where: 'Save this where your agent keeps its skills, such as ~/.claude/skills/tapwarden/SKILL.md:',
    text: readFileSync(join(PACKAGE_ROOT, 'resources', 'skill', 'SKILL.md'), 'utf8').trimEnd(),
  };
}

/** Without an address the app is on this computer, where its port may change with each start. */
function endpointFinder({ url, key }: BridgeFlags): () => EndpointAddress | undefined {
  const token = tokenOf(key);
  if (url === undefined) return () => readEndpointFile(homeFolder(), token);
  if (!token) throw new Error('--url needs a key, in --key or TAPWARDEN_KEY. `tapwarden key add NAME` prints one.');
  const address = URL.parse(url);
  if (!address || !/^https?:$/.test(address.protocol))
    throw new Error('--url must be a whole address, such as https://mac.example.ts.net/mcp.');
  if (address.pathname === '/') address.pathname = ENDPOINT_PATH;
  return () => ({ url: address.href, token });
}
