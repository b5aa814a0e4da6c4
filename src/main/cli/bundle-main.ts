// The program in the MCP bundle: the bridge alone. Claude Desktop runs it inside its own Electron, which adds arguments
// of its own and loads no native module of ours. So it reads no arguments, and cannot look at the host's lock.
import { homeFolder } from '../config/home.ts';
import { runBridge } from '../mcp/bridge.ts';
import { readEndpointFile } from '../mcp/endpoint-file.ts';
import { KEY_VARIABLE, tokenOf } from '../secrets/key-token.ts';

// A field that the owner left blank arrives as an empty variable.
const key = process.env[KEY_VARIABLE] || undefined;

// A mistyped key fails each call with its reason. At start-up, the client would show only that the server has gone.
await runBridge({ findEndpoint: () => readEndpointFile(homeFolder(), tokenOf(key)) });
