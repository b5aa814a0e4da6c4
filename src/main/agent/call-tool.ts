import type { ToolReply } from '../tools/reply.ts';

/** A client's way to one phone. */
export type CallTool = (tool: string, args: Record<string, unknown>, signal: AbortSignal) => Promise<ToolReply>;
