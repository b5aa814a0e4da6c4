import type { Halt } from '../../preload/contract/phone.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Settings } from '../config/settings.ts';
import type { Policy } from '../policy/policy.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { Vision } from '../vision/vision.ts';
import type { Approver } from './approval/approver.ts';

export interface HaltKey {
  phone: string;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}

export interface HaltStore {
  load(key: HaltKey): Halt | undefined;
  save(key: HaltKey, halt: Halt | undefined): void;
}

/** What the host gives to every session. `settings` and `policy` are replaced when the owner changes one. */
export interface Services {
  settings: Settings;
  policy: Policy;
  log: AuditLog;
  vision: Vision;
  secrets: SecretStore;
  halts: HaltStore;
  /** The window shows requests and answers them through the session. */
  hasWindow: boolean;
  terminal?: Approver;
  /** The lines that offer an app's saved flows; none when it has none. */
  registry(app: string): string[];
  warn(message: string): void;
}
