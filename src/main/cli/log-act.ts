import { AuditLog } from '../audit/audit-log.ts';
import { THE_PERSON, type ToolUse } from '../audit/open-entry.ts';
import { auditFileIn } from '../config/home.ts';
import { settingsSchema } from '../config/settings.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import { messageOf } from '../refusal.ts';

/** Logs what a command has done. A credential must be revoked whatever else is broken, so this reads no settings and only warns. */
export function logAct(home: string, use: ToolUse): void {
  let log: AuditLog | undefined;
  try {
    log = new AuditLog(auditFileIn(home), settingsSchema.parse({}).audit);
    const ended = { time: Date.now(), inputs: 0, outcome: 'ok', approver: 'terminal' } as const;
    log.append({ ...use, ...THE_PERSON, ...ended, kind: 'control', phone: DEFAULT_PHONE }, true);
  } catch (error) {
    console.error(`The audit log cannot be written: ${messageOf(error)}`);
  } finally {
    log?.close();
  }
}
