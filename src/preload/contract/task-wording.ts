// The words that the card, the terminal and a receipt use for a task.
import type { LoggedEffect } from './account.ts';
import type { Effect } from './effect.ts';
import { counted } from './entry-wording.ts';
import type { Step, TaskLine, TaskPlan } from './task.ts';

export const DEEDS: Record<Effect, string> = {
  send: 'send',
  pay: 'pay',
  delete: 'delete',
  social: 'like, follow, share, call or block',
  account: 'change an account',
  access: 'grant access',
  secret: 'enter a secret',
  change: 'save a change',
  other: 'do something that may be impossible to take back',
};

export const NOTHING_ELSE = 'Nothing else was seen to send, pay or delete.';

export const TROUBLE_HEADING = 'The last time that the phone could not be driven';

const and = new Intl.ListFormat('en-GB');
/** The agent chose these names, so none may seem to close its quotation marks, turn the line round or steer a terminal. */
const quoted = (text: string): string => {
  const visible = text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  return `“${visible.replace(/["“”„‟″‶〝〞〟＂ˮʺ❝❞]|['‘’]{2,}/g, "'")}”`;
};

/** `Send and pay` */
export function nameOfDeeds(effects: Effect[]): string {
  const deeds = and.format(effects.map((each) => DEEDS[each]));
  return deeds.charAt(0).toUpperCase() + deeds.slice(1);
}

/** `Send to “Dana” in Messages`. It leaves out the line's numbers and its text. */
export function deedOf({ effect, to, control, title, name }: TaskLine): string {
  const recipients = to ? `to ${and.format(to.map(quoted))}` : effect.includes('send') && 'to anyone, or comment,';
  return [
    nameOfDeeds(effect),
    recipients,
    control && `with ${quoted(control)}`,
    `in ${name}`,
    title && `on ${quoted(title)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function limitsOf({ times, max_price: price, isLeftToRules }: TaskLine): string {
  if (isLeftToRules) return 'as far as the standing rules allow';
  const often = times === 1 ? 'once' : `${times} times`;
  return price ? `${often}, up to ${price}${times > 1 ? ' each' : ''}` : often;
}

export function sentenceOf(line: TaskLine): string {
  const text = line.text === undefined ? '' : `, exactly ${quoted(line.text)}`;
  return `${deedOf(line)}, ${limitsOf(line)}${text}`;
}

export function lengthOf(minutes: number): string {
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

/** A plan as plain text, a line each. */
export function planLines({ read, allow, minutes }: TaskPlan): string[] {
  return [
    ...read.map(({ name }) => `It may read ${name}.`),
    ...allow.map((line) => `It may: ${sentenceOf(line)}.`),
    `For ${lengthOf(minutes)}.`,
  ];
}

/** What became of an effect, in a word or two. */
export function fateOf({ verdict, result, cause, isBlind }: LoggedEffect): string {
  if (verdict === 'denied') return 'Denied';
  if (verdict === 'asked') return cause === 'waiting' ? 'Waiting' : 'Unanswered';
  if (result === 'not_sent') return 'Not sent';
  if (result === 'unknown') return 'Not confirmed';
  return `${verdict === 'approved' ? 'Approved, done' : 'Done'}${isBlind ? ', and maybe more' : ''}`;
}

export function stepsHeading(steps: Step[]): string {
  return `${counted(steps.length, 'other step')} in which no effect was recognised`;
}

export function refusedHeading(calls: Step[]): string {
  return `${counted(calls.length, 'call')} refused at an app or a site that it may not see`;
}
