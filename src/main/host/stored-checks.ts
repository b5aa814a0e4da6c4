import { existsSync } from 'node:fs';
import type { Check } from '../../preload/contract/connect.ts';
import { counted } from '../../preload/contract/entry-wording.ts';
import { AuditLog } from '../audit/audit-log.ts';
import { hasLostEntries, WHAT_IS_LOST } from '../audit/lost-log.ts';
import { auditFileIn } from '../config/home.ts';
import type { Settings } from '../config/settings.ts';
import { check } from '../device/checklist.ts';
import { KeyStore } from '../keys/key-store.ts';
import { messageOf } from '../refusal.ts';
import { DeviceStore } from '../remote/device-store.ts';

/** Whether what the state folder holds can still be read. */
export function checkStored(home: string, { audit }: Settings): Check[] {
  return [
    checked('Audit log', () => describeLog(home, audit)),
    checked('Keys', () => counted(new KeyStore(home).list().length, 'key')),
    checked('Paired devices', () => counted(new DeviceStore(home).list().length, 'device')),
  ];
}

function checked(title: string, describe: () => string): Check {
  try {
    return check(title, true, '', describe());
  } catch (error) {
    return check(title, false, messageOf(error));
  }
}

function describeLog(home: string, limits: Settings['audit']): string {
  const file = auditFileIn(home);
  let log: AuditLog | undefined;
  try {
    log = existsSync(file) ? new AuditLog(file, limits) : undefined;
    log?.assertUndamaged();
  } catch (error) {
    log?.close();
    throw new Error(
      `${file} cannot be used: ${messageOf(error)}\nRestore it from a backup, or move it away to begin a new one.`,
    );
  }
  const isLost = hasLostEntries(home, log);
  log?.close();
  if (isLost) throw new Error(`${WHAT_IS_LOST}.\nPut ${file} back, or start Tapwarden again to go on without it.`);
  return log ? file : 'none yet';
}
