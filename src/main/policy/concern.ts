import type { Offer } from '../../preload/contract/approval.ts';
import { EFFECTS, type Effect } from '../../preload/contract/effect.ts';
import { groupBy } from '../../preload/contract/plain-data.ts';
import type { ConfirmSwitch } from '../config/settings.ts';
import type { Refusal } from '../refusal.ts';
import type { Answerer } from '../rules/pure/situation.ts';
import type { WordMatch, Question as WordQuestion } from './words/vocabulary.ts';

/** Which switch a concern belongs to. The owner has no word list for `change`. */
type Question = WordQuestion | 'change';

interface Traits {
  /** The least that may answer it. */
  answeredBy: Answerer;
  /** What it says of the input: a sign of its `effect`, only a `doubt`, or `nothing`, as approval mode does. */
  tells: 'effect' | 'doubt' | 'nothing';
  /** One yes answers it for each of the tool call's inputs. */
  wholeCall?: true;
  /** In place of the effect's own sentence, where that would claim too much or say too little. */
  headline?: string;
  /** It goes by a control's place or a gesture's shape, so its effect is likely but not certain. */
  isGuess?: true;
  /** The input could set off any control. */
  mayReachAnything?: true;
  /** What it does is not known, and sending is among the likeliest. */
  maySend?: true;
}

const NOT_KNOWN = 'What this would do is not known';
const SIGN = { answeredBy: 'rule_for_effect', tells: 'effect' } as const;
const GUESS = { ...SIGN, isGuess: true } as const;
const CLIPBOARD = { ...SIGN, headline: 'This would show the agent what you copied' } as const;
const BLIND = { answeredBy: 'person', tells: 'effect', headline: NOT_KNOWN, mayReachAnything: true } as const;
const OWNERS_WISH = { answeredBy: 'person', tells: 'nothing', headline: 'This needs a yes' } as const;
const BEYOND_TASK = { ...OWNERS_WISH, headline: 'This is not in the task' } as const;
const VETO = { answeredBy: 'nobody', tells: 'nothing' } as const;

const TRAITS = {
  control_label: SIGN,
  slide_to_confirm: SIGN,
  return_key: SIGN,
  alert_button: SIGN,
  alert_text: SIGN,
  unnamed_beside_draft: GUESS,
  double_tap_in_feed: GUESS,
  sideways_swipe: GUESS,
  return_submits: GUESS,
  commits_edit: GUESS,
  commit_label: GUESS,
  commit_place: GUESS,
  answers_question: { ...GUESS, headline: 'This would agree to what the app asks' },
  account_details: GUESS,
  wipes_text: GUESS,
  replaces_text: { ...GUESS, wholeCall: true },
  under_total: GUESS,
  clipboard_read: CLIPBOARD,
  paste: CLIPBOARD,
  secret_placement: { ...SIGN, wholeCall: true },
  secret_first_use: { ...SIGN, wholeCall: true },
  secret_shown: { ...SIGN, answeredBy: 'person', wholeCall: true },
  one_time_code: {
    ...SIGN,
    answeredBy: 'person',
    wholeCall: true,
    headline: 'This code could open one of your accounts',
  },
  secret_edit: { ...SIGN, wholeCall: true },
  launch_options: { ...SIGN, headline: NOT_KNOWN },
  url_scheme: { answeredBy: 'person', tells: 'effect' },
  unjudged_touch: { ...BLIND, maySend: true },
  return_unknown: { ...BLIND, maySend: true },
  unread_screen: BLIND,
  blank_spot: BLIND,
  typed_text: { ...SIGN, tells: 'doubt', wholeCall: true, headline: 'This text could be taken as an instruction' },
  unknown_language: { answeredBy: 'rule_for_control', tells: 'doubt', headline: NOT_KNOWN },
  new_site: {
    answeredBy: 'rule_for_site',
    tells: 'nothing',
    wholeCall: true,
    headline: 'This could hand what the agent has read to a site',
  },
  second_opinion: { answeredBy: 'rule_naming_control', tells: 'doubt', headline: 'A second opinion' },
  approval_mode: { ...OWNERS_WISH, answeredBy: 'any_rule', wholeCall: true },
  ask_rule: OWNERS_WISH,
  ask_rule_for_place: { ...OWNERS_WISH, wholeCall: true },
  after_denial: { ...OWNERS_WISH, wholeCall: true },
  beyond_task: BEYOND_TASK,
  beyond_task_for_call: { ...BEYOND_TASK, wholeCall: true },
  deny_rule: VETO,
  impossible: VETO,
} as const satisfies Record<string, Traits>;

type AnyId = keyof typeof TRAITS;
/** Only `veto` makes these, so each has its refusal. */
type VetoId = { [Id in AnyId]: (typeof TRAITS)[Id]['answeredBy'] extends 'nobody' ? Id : never }[AnyId];
export type ConcernId = Exclude<AnyId, VetoId>;

/** A reason not to send an input unasked. It has one effect, so a control with several raises several. */
export interface Concern {
  id: AnyId;
  /** Tells it from others of its id and effect: the word that was found, say, or a rule's name. */
  key: string;
  effect: Effect;
  question: Question | 'all';
  /** The key under `policy` that makes it ask, or the caller's task. */
  setting: ConfirmSwitch | 'rules' | 'task' | 'reviewer';
  /** Why, in words that hold no text from the screen. */
  because: string;
  /** Leave for one of these effects answers it too. The gate keeps only those that the same input has. */
  goesWith?: Effect[];
  /** Its switch is off, so it asks nothing by itself. */
  isOff?: boolean;
  /** A yes is kept under this name for its client, until Tapwarden exits. */
  lastsAs?: string;
  /** A setting that would answer it for good. */
  offer?: Offer;
  /** What the agent is told, if nobody may answer it. */
  refusal?: Refusal;
}

export type Reason = Pick<Concern, 'key' | 'because'>;

const SETTINGS: Record<Question, ConfirmSwitch> = {
  destructive: 'confirm_destructive',
  person: 'confirm_reaching_a_person',
  permission: 'confirm_permissions',
  change: 'confirm_changes',
};
const QUESTION_ORDER: Concern['question'][] = ['destructive', 'person', 'permission', 'change', 'all'];

const BY_EFFECT: Record<Effect, string> = {
  send: 'This would send something to another person',
  pay: 'This would cost money',
  delete: 'This would delete something',
  social: 'This would reach another person',
  account: 'This would change an account or its security',
  access: 'This would grant access',
  secret: 'This could give a secret away',
  change: 'This would save a change',
  other: 'This could be impossible to take back',
};

export function traitsOf({ id }: Pick<Concern, 'id'>): Traits {
  return TRAITS[id];
}

/** A check that has only one thing to say needs no key. */
export function concern(
  id: ConcernId,
  effect: Effect,
  reason: string | Reason,
  question: Question = 'destructive',
): Concern {
  const { key, because } = typeof reason === 'string' ? { key: '', because: reason } : reason;
  return { id, key, effect, question, setting: SETTINGS[question], because };
}

/** One that names no effect, and comes of a setting and not of what the input would do. */
export function settingConcern(id: ConcernId, setting: Concern['setting'], because: string, key = ''): Concern {
  return { id, key, effect: 'other', question: 'all', setting, because };
}

export function veto(id: VetoId, refusal: Refusal, key: string = refusal.code): Concern {
  return { id, key, effect: 'other', question: 'all', setting: 'rules', because: refusal.message, refusal };
}

export function wordConcerns(id: ConcernId, matches: WordMatch[], subject: string): Concern[] {
  return matches.map(({ question, effect, word, goesWith }) => ({
    ...concern(id, effect, { key: word, because: `${subject} says “${word}”` }, question),
    goesWith,
  }));
}

/** One input's concerns, each going only with the effects that are among them. */
export function together(concerns: Concern[]): Concern[] {
  const effects = signsIn(concerns).map(({ effect }) => effect);
  return concerns.map((each) => ({ ...each, goesWith: each.goesWith?.filter((effect) => effects.includes(effect)) }));
}

/** Any one of these makes it ask. Sending cannot be taken back, and it also reaches a person. */
export function switchesOf(each: Concern): ConfirmSwitch[] {
  const sends = each.effect === 'send' || traitsOf(each).maySend;
  const own = each.setting === 'rules' || each.setting === 'task' || each.setting === 'reviewer' ? [] : [each.setting];
  return sends ? [...own, SETTINGS.destructive, SETTINGS.person] : own;
}

export function isSameConcern(a: Concern, b: Concern): boolean {
  return a.id === b.id && a.key === b.key && a.effect === b.effect;
}

/** Those that say what the input would do, whether or not they are set to ask. */
export function signsIn(concerns: Concern[]): Concern[] {
  return concerns.filter((each) => traitsOf(each).tells === 'effect');
}

/** Each concern once, the weightiest first. One that names its effect says more than one that cannot. */
export function ranked(concerns: Concern[]): Concern[] {
  const rank = ({ question, effect }: Concern): number =>
    QUESTION_ORDER.indexOf(question) * EFFECTS.length + EFFECTS.indexOf(effect);
  const isTwin = (a: Concern, b: Concern): boolean => isSameConcern(a, b) && a.setting === b.setting;
  return concerns
    .filter((each, at) => concerns.findIndex((other) => isTwin(each, other)) === at)
    .sort((a, b) => rank(a) - rank(b));
}

/** What would happen, in plain words and without a full stop. */
function headlineOf(each: Concern): string {
  const { headline, isGuess } = traitsOf(each);
  return headline ?? (isGuess ? BY_EFFECT[each.effect].replace('would', 'could') : BY_EFFECT[each.effect]);
}

/** The concerns that have each headline, in the order given. */
export function byHeadline(concerns: Concern[]): Map<string, [Concern, ...Concern[]]> {
  return groupBy(concerns, headlineOf);
}

export function reasonsOf(concerns: Concern[]): string {
  return [...new Set(concerns.map(({ because }) => because))].join('; ');
}

/** A sentence for each thing that would happen, with its reasons. */
export function consequenceOf(...concerns: Concern[]): string {
  return [...byHeadline(concerns)].map(([headline, alike]) => `${headline}: ${reasonsOf(alike)}.`).join(' ');
}

export function whyBeyondTask(concerns: Concern[]): string | undefined {
  return concerns.find(({ id }) => id === 'beyond_task' || id === 'beyond_task_for_call')?.because;
}
