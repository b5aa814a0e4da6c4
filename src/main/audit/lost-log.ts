// A log that is deleted, or replaced by an older copy, would make it seem that nothing was sent. So a small file beside it
// names an entry that it must hold.
import { join } from 'node:path';
import { z } from 'zod';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { messageOf } from '../refusal.ts';
import type { AuditLog } from './audit-log.ts';
import { TAPWARDEN } from './open-entry.ts';

export const LOG_LOST = 'log_lost';
export const WHAT_IS_LOST = 'The audit log was deleted or replaced, so some of what agents did is no longer known';

const markSchema = z.object({ seq: z.int(), run: z.string() });
const markIn = (home: string): string => join(home, 'audit-mark.json');

/** Whether entries are gone that a host once wrote here. `log` is absent if there is no file. */
export function hasLostEntries(home: string, log: Pick<AuditLog, 'get'> | undefined): boolean {
  const mark = readJsonFile(markIn(home), markSchema);
  return mark !== undefined && log?.get([mark.seq])[0]?.run !== mark.run;
}

export function isLoss({ tool, actorKind }: AuditEntry): boolean {
  return tool === LOG_LOST && actorKind === 'system';
}

/** For the host. It logs a loss since the last start, then marks this start's first input and each later effect. */
export function guardAgainstLoss(home: string, log: AuditLog, phone: string, warn: (message: string) => void): void {
  let marked = 0;
  const mark = ({ seq, run }: AuditEntry): void => {
    marked = seq;
    try {
      writeAtomically(markIn(home), JSON.stringify({ seq, run }));
    } catch (error) {
      warn(`${markIn(home)} cannot be written: ${messageOf(error)}`);
    }
  };
  if (hasLostEntries(home, log)) {
    const summary = `${WHAT_IS_LOST}. Rules with a daily limit ask until midnight`;
    const use = { tool: LOG_LOST, arguments: {}, summary, kind: 'control', phone } as const;
    mark(log.durably(() => log.append({ ...use, ...TAPWARDEN, time: Date.now(), inputs: 0, outcome: 'ok' }, true)));
    warn(`${summary}.`);
  }
  log.on('entry', (entry) => {
    if (entry.seq > marked && entry.inputs > 0 && (marked === 0 || entry.effectsSent)) mark(entry);
  });
}
