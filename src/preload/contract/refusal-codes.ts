type Trait =
  /** The gate refused an input before it left. */
  | 'gate'
  /** The owner's will and no failure: it says nothing of whether the agent is getting anywhere. */
  | 'policy'
  /** Somebody else has the phone, or has halted it. */
  | 'held'
  /** The log's verdict is `blocked`. */
  | 'blocked'
  /** There is no phone to work on. */
  | 'noPhone'
  /** The element that was named could not be used. */
  | 'element'
  /** On a second look after a yes, it means that the screen is no longer the one that was approved. */
  | 'screenChanged'
  /** It does not use up a yes. */
  | 'keepsYes'
  /** A screen that is still loading can cause it. */
  | 'notYet'
  /** The target is not there, so a flow's optional step is skipped. */
  | 'absent'
  /** The owner reads it as "Not found". */
  | 'notFound'
  /** A flow's failure shows the rows that came nearest to its target. */
  | 'showsNearest'
  /** Looking for text that redaction hides can cause it. */
  | 'redactedText'
  /** From a read, it may mean only that the tree could not be had. */
  | 'noTree';

const TRAITS = {
  invalid_argument: [],
  unknown_instance: ['noPhone'],
  not_drivable: ['noPhone', 'keepsYes'],
  phone_in_use: ['held', 'blocked'],
  element_stale: ['element', 'screenChanged', 'notFound'],
  element_not_found: ['element', 'screenChanged', 'notYet', 'absent', 'notFound', 'showsNearest', 'redactedText'],
  element_ambiguous: ['element', 'screenChanged'],
  element_hidden: ['element', 'screenChanged', 'notYet', 'absent', 'notFound'],
  element_covered: ['element', 'screenChanged', 'notYet'],
  element_disabled: ['element', 'screenChanged', 'notYet'],
  ordinal_unproven: ['screenChanged', 'notYet'],
  alert_present: ['screenChanged'],
  no_alert: ['screenChanged', 'notYet', 'absent', 'notFound'],
  app_not_allowed: ['policy', 'blocked', 'screenChanged'],
  action_requires_approval: ['policy', 'gate'],
  action_rejected_by_policy: ['policy', 'gate'],
  approval_stale: ['policy', 'gate'],
  session_halted: ['policy', 'held', 'blocked'],
  human_in_control: ['policy', 'held', 'blocked'],
  task_required: ['policy', 'blocked'],
  secret_not_found: ['notFound'],
  not_supported: ['redactedText'],
  too_large: ['noTree'],
  timeout: ['keepsYes', 'noTree', 'showsNearest'],
  expectation_failed: ['notYet'],
  device_error: ['noTree'],
} satisfies Record<string, Trait[]>;

export type RefusalCode = keyof typeof TRAITS;

export const REFUSAL_CODES: string[] = Object.keys(TRAITS);

const traitsByCode = new Map<string | undefined, Trait[]>(Object.entries(TRAITS));

/** Whether it has any of these. A code that only the log uses, such as `interrupted`, has none. */
export function hasTrait(code: string | undefined, ...traits: Trait[]): boolean {
  return traits.some((trait) => traitsByCode.get(code)?.includes(trait));
}
