import type { ToolUse } from '../audit/open-entry.ts';
import { curlyQuoted } from '../screen/text.ts';

/** Puts one of the owner's acts in the audit log, under the default phone unless another is named. */
export type RecordAct = (use: ToolUse, phone?: string) => void;

export function deviceAct(summary: string, device?: string): ToolUse {
  return { tool: 'remote', arguments: device === undefined ? {} : { device }, summary };
}

export function revocationOf(device: string): ToolUse {
  return deviceAct(`Revoked ${curlyQuoted(device)}`, device);
}
