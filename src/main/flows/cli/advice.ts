import type { RefusalCode } from '../../../preload/contract/refusal-codes.ts';
import { HOW_TO_LET_GO, HOW_TO_RESUME } from '../../cli/how-to-resume.ts';
import { hintForPerson } from '../../refusal.ts';

/** The refusal's own hint says what to set up or correct, which only it knows. */
const OWN_HINT = Symbol('own hint');
const NONE = '';

/** A refusal's hint is for an agent. Every code is listed, so that a new one cannot reach a flow's author unconsidered. */
const ADVICE: Record<RefusalCode, string | typeof OWN_HINT> = {
  invalid_argument: OWN_HINT,
  unknown_instance: OWN_HINT,
  not_drivable: OWN_HINT,
  not_supported: OWN_HINT,
  secret_not_found: OWN_HINT,
  too_large: OWN_HINT,
  ordinal_unproven: OWN_HINT,
  phone_in_use: 'Run it again when that client has finished, or give a longer --wait.',
  element_stale: 'The screen changed under the step. Add an `expect` before it, to wait for the screen.',
  element_not_found: NONE,
  element_ambiguous: 'Narrow the selector, such as with `below`, `within` or `index`.',
  element_hidden: 'Add a `scroll` with `until` before this step.',
  element_covered: 'Add a step that scrolls it clear, or that closes what covers it.',
  element_disabled: 'Add the steps that enable it before this one.',
  alert_present: 'Add an `alert` step before this one.',
  no_alert: 'If the alert does not always come, add `if_present: true`.',
  app_not_allowed: 'See policy.app_blocklist and policy.app_allowlist, or for a secret its `apps`.',
  action_requires_approval:
    'To run it unattended, it needs an allow rule under [[policy.rules]] that is within its limits, or for a secret, `apps` or `sites` under [secrets.NAME]. A rule with `agent` also needs that key in TAPWARDEN_KEY. To be asked, run it with the window open, or on a terminal without a key, unless policy.approvers leaves those out.',
  action_rejected_by_policy: NONE,
  approval_stale: 'Run it again, to be asked again.',
  task_required: `Give it a key that holds a task, or run it in the window. ${HOW_TO_LET_GO}`,
  session_halted: HOW_TO_RESUME,
  human_in_control: 'Hand the phone back in the window, and run it again.',
  timeout: NONE,
  expectation_failed: NONE,
  device_error: NONE,
};

/** What the author of a flow can do about a refusal. It may be empty. */
export function adviceFor(code: RefusalCode, hint: string): string {
  const advice = ADVICE[code];
  return advice === OWN_HINT ? hintForPerson(hint) : advice;
}
