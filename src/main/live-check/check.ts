import type { Finding } from '../../preload/contract/live-check.ts';
import { monotonicNow } from '../waiting.ts';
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

export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const startedAt = monotonicNow();
  const value = await work();
  return { value, ms: Math.round(monotonicNow() - startedAt) };
}

export function skipped(detail: string): CheckResult {
  return { result: 'skipped', detail };
}
