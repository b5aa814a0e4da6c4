// What the host and its own clients agree on. `tapwarden halt` loads this, so it must import nothing of the host.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import type { ToolReply } from '../tools/reply.ts';

export const IMPLEMENTATION = { name: 'tapwarden', version: manifest.version };
/** One of Tapwarden's own commands: a run of flows as tests, or a goal. Nobody repeats a call that it leaves waiting. */
export const commandSchema = z.enum(['test', 'goal']);
export type CommandKind = z.infer<typeof commandSchema>;
/** A request with this key in `_meta` gets the reply's fields under it. `structuredContent` would hide the text in some clients. */
export const FIELDS_KEY = 'tapwarden/fields';
/** Under this key in `_meta`, a client asks for less than it could have: only some apps, or rows without rects. */
export const LIMITS_KEY = 'tapwarden/limits';
export const limitsSchema = z.object({ apps: z.array(z.string()).optional(), rects: z.literal(false).optional() });
export type Limits = z.infer<typeof limitsSchema>;
/** Under this key in `_meta`, the owner's own command gives the sites that they wrote in a goal. */
export const GOAL_SITES_KEY = 'tapwarden/goal-sites';
export const goalSitesSchema = z.array(z.string()).optional();
/** A bridge or the command line sends its own id in this header; any other client is known by its name. */
export const CLIENT_ID_HEADER = 'tapwarden-client';
export const COMMAND_HEADER = 'tapwarden-command';

export function toContent({ text, image, isError }: ToolReply): CallToolResult {
  const pictures = image
    ? [{ type: 'image' as const, mimeType: 'image/jpeg', data: Buffer.from(image).toString('base64') }]
    : [];
  return { content: [{ type: 'text', text }, ...pictures], isError };
}
