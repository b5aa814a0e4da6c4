import { EFFECTS, type Effect } from '../../preload/contract/effect.ts';
import type { ConfirmSwitch } from '../config/settings.ts';
import type { Question, WordMatch } from './words/vocabulary.ts';

/** Names the check that raised a concern. The wording may change between releases; these do not. */
export type ConcernId =
  | 'control_label'
  | 'slide_to_confirm'
  | 'unnamed_beside_draft'
  | 'double_tap_in_feed'
  | 'unjudged_touch'
  | 'sideways_swipe'
  | 'return_key'
  | 'return_submits'
  | 'return_unknown'
  | 'alert_button'
  | 'alert_text'
  | 'url_scheme'
  | 'launch_options'
  | 'clipboard_read'
  | 'paste'
  | 'typed_text'
  | 'secret_placement'
  | 'secret_edit'
  | 'unread_screen'
  | 'blank_spot'
  | 'approval_mode'
  | 'ask_rule'
  | 'unknown_language'
  | 'after_denial';

/** A reason to ask before acting. It has one effect, so a control with several raises several. */
export interface Concern {
  id: ConcernId;
  effect: Effect;
  question: Question | 'all';
  /** The key under `policy` that makes it ask. */
  setting: ConfirmSwitch | 'rules';
  /** Why, in words that hold no text from the screen. */
  because: string;
  /** Concerns the whole tool call, so one yes answers it for each of the call's inputs. */
  wholeCall?: boolean;
}

const SETTINGS: Record<Question, ConfirmSwitch> = {
  destructive: 'confirm_destructive',
  person: 'confirm_reaching_a_person',
  permission: 'confirm_permissions',
};
const QUESTION_ORDER: Concern['question'][] = ['destructive', 'person', 'permission', 'all'];
/** What these do is not known, and sending is among the likeliest. */
const MAY_SEND: ConcernId[] = ['return_unknown', 'unjudged_touch'];

const BY_EFFECT: Record<Effect, string> = {
  send: 'This would send something to another person',
  pay: 'This would cost money',
  delete: 'This would delete something',
  social: 'This would reach another person',
  account: 'This would change an account or its security',
  access: 'This would grant access',
  secret: 'This could give a secret away',
  other: 'This could be impossible to take back',
};

const CLIPBOARD = 'This would show the agent what you copied';
const NOT_KNOWN = 'What this would do is not known';
const NEEDS_A_YES = 'This needs a yes';

/** Where the effect's own sentence would claim too much, or say too little. */
const BY_CHECK: Partial<Record<ConcernId, string>> = {
  clipboard_read: CLIPBOARD,
  paste: CLIPBOARD,
  typed_text: 'This text could be taken as an instruction',
  unjudged_touch: NOT_KNOWN,
  return_unknown: NOT_KNOWN,
  unread_screen: NOT_KNOWN,
  blank_spot: NOT_KNOWN,
  launch_options: NOT_KNOWN,
  unknown_language: NOT_KNOWN,
  approval_mode: NEEDS_A_YES,
  ask_rule: NEEDS_A_YES,
  after_denial: NEEDS_A_YES,
};

/** These checks go by a control's place or a gesture's shape, so their effect is likely but not certain. */
const GUESSES: ConcernId[] = ['unnamed_beside_draft', 'double_tap_in_feed', 'sideways_swipe', 'return_submits'];

export function concern(id: ConcernId, effect: Effect, because: string, question: Question = 'destructive'): Concern {
  return { id, effect, question, setting: SETTINGS[question], because };
}

export function wordConcerns(id: ConcernId, matches: WordMatch[], subject: string): Concern[] {
  return matches.map(({ question, effect, word }) => concern(id, effect, `${subject} says “${word}”`, question));
}

/** Any one of these makes it ask. Sending cannot be taken back, and it also reaches a person. */
export function switchesOf({ id, effect, setting }: Concern): ConfirmSwitch[] {
  const sends = effect === 'send' || MAY_SEND.includes(id);
  const own = setting === 'rules' ? [] : [setting];
  return sends ? [...own, SETTINGS.destructive, SETTINGS.person] : own;
}

export function isSameConcern(a: Concern, b: Concern): boolean {
  return a.id === b.id && a.effect === b.effect && a.because === b.because;
}

/** Each concern once, the weightiest first. One that names its effect says more than one that cannot. */
export function ranked(concerns: Concern[]): Concern[] {
  const rank = ({ question, effect }: Concern): number =>
    QUESTION_ORDER.indexOf(question) * EFFECTS.length + EFFECTS.indexOf(effect);
  const byKey = new Map(concerns.map((each) => [[each.id, each.effect, each.setting, each.because].join(), each]));
  return [...byKey.values()].sort((a, b) => rank(a) - rank(b));
}

/** What would happen, in plain words and without a full stop. */
function headlineOf({ id, effect }: Concern): string {
  return BY_CHECK[id] ?? (GUESSES.includes(id) ? BY_EFFECT[effect].replace('would', 'could') : BY_EFFECT[effect]);
}

/** The concerns that have each headline, in the order given. */
export function byHeadline(concerns: Concern[]): Map<string, [Concern, ...Concern[]]> {
  const groups = new Map<string, [Concern, ...Concern[]]>();
  for (const each of concerns) {
    const group = groups.get(headlineOf(each));
    if (group) group.push(each);
    else groups.set(headlineOf(each), [each]);
  }
  return groups;
}

export function reasonsOf(concerns: Concern[]): string {
  return [...new Set(concerns.map(({ because }) => because))].join('; ');
}

/** A sentence for each thing that would happen, with its reasons. */
export function consequenceOf(...concerns: Concern[]): string {
  return [...byHeadline(concerns)].map(([headline, alike]) => `${headline}: ${reasonsOf(alike)}.`).join(' ');
}
