// The peer's server reports usage, so it is never loaded. Its tool list is rebuilt from the declarations in its source.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { z } from 'zod';

const SERVER = createRequire(import.meta.url).resolve('@mobilenext/mobile-mcp/lib/server.js');
const CONSTANT = /^const [A-Z_]+ = .*$/gm;
/** The arguments of each declaration, up to its handler. */
const DECLARATION = /^ {4}(?:tool|server\.registerTool)\(("mobile_.*?), async \(/gms;

type Shape = Record<string, z.ZodType>;
type Declared =
  | [name: string, title: string, description: string, shape: Shape, annotations: object]
  | [name: string, tool: { inputSchema: Shape }];

export function peerTools(): object[] {
  const source = readFileSync(SERVER, 'utf8');
  const declarations = [...source.matchAll(DECLARATION)].map(([, args]) => `[${args}]`);
  const declared: Declared[] = runInNewContext(`${source.match(CONSTANT)?.join('\n')}\n[${declarations.join()}]`, {
    zod_1: { z },
  });
  return declared.map((args) => {
    const tool =
      args.length === 2
        ? args[1]
        : { title: args[1], description: args[2], inputSchema: args[3], annotations: args[4] };
    return { name: args[0], ...tool, inputSchema: z.toJSONSchema(z.object({ ...tool.inputSchema }), { io: 'input' }) };
  });
}
