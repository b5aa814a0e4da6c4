import type { Finding } from '../../preload/contract/live-check.ts';
import type { CheckedPhone } from './checked-phone.ts';

export type CheckResult = Pick<Finding, 'result' | 'detail' | 'ms'>;

/** One assumption, and how to try it. A check that throws has failed. */
export interface LiveCheck {
  id: string;
  assumption: string;
  /** Nothing after it can run unless it holds. */
  isEssential?: boolean;
  /** It is skipped if that one failed or was skipped. */
  needs?: LiveCheck;
  run(phone: CheckedPhone): Promise<CheckResult>;
}

export function skipped(detail: string): CheckResult {
  return { result: 'skipped', detail };
}
