import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { Vision } from '../vision/vision.ts';
import type { HaltStore } from './access/access.ts';
import type { AllAgents } from './access/all-agents.ts';
import type { Approver } from './approval/approver.ts';
import type { Caller, Callers } from './callers/caller.ts';
import type { Adviser } from './input/adviser.ts';
import type { Authority } from './input/authority.ts';
import type { ScreenGuard } from './screen-guard.ts';
import type { TaskDesk } from './task-desk.ts';

/** What the host gives to every session. Only `session.ts` sees it whole, and hands each unit its part. */
export interface Services {
  config: Config;
  log: AuditLog;
  callers: Callers;
  authorities: Authority[];
  tasks: TaskDesk;
  guard?: ScreenGuard;
  adviser?: Adviser;
  vision: Vision;
  secrets: SecretStore;
  /** The names of the secrets that open a lab. No agent may type one, on any phone. */
  labLogins(): string[];
  halts: HaltStore;
  agents: AllAgents;
  /** The approvers that are there for every call, such as the window and the terminal. */
  approvers: Approver[];
  hasWindow: boolean;
  /** The lines that offer an app's saved flows; none when it has none. */
  offerFlows(app: string, caller: Caller): string[];
  warn(message: string): void;
}
