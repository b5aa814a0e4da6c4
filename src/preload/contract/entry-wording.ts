// The words that every view uses for the parts of an entry and of an effect.
import type { LoggedEffect } from './account.ts';
import type { AuditEntry, ResolutionTier } from './audit.ts';

const APPROVERS: Record<string, string> = {
  console: 'by the owner, in the window',
  terminal: 'by the owner, in the terminal',
  remote: 'on a paired device',
  elicitation: 'by the user of the agent’s client',
  caller: 'on the agent’s word that its user agreed',
};

export const FOUND_BY: Record<ResolutionTier, string> = {
  exact: 'Its row in the agent’s last read',
  identifier: 'Its identifier, after the screen changed',
  label: 'Its label, after the screen changed',
  selector: 'A selector',
  coordinate: 'Its place on the screen',
};

const RESULTS = {
  not_sent: 'Not sent',
  waiting: 'Not sent, and still waiting',
  withdrawn: 'Not sent, and withdrawn by a halt or a take-over',
  unknown: 'It is not known whether it happened',
  no_change: 'The screen showed no change, so it is not known whether it happened',
};

/** Who decided and why, and the result unless it is `done`. They are sentences without their full stops. */
export function remarksOn(effect: LoggedEffect): string[] {
  const { verdict, note, unmetRule, result, cause, isBlind } = effect;
  const isRefused = verdict === 'asked' || verdict === 'denied';
  return [
    decisionOn(effect),
    note && `With the note “${note}”`,
    isRefused &&
      unmetRule &&
      `Asked because ${unmetRule.charAt(0).toLowerCase()}${unmetRule.slice(1).replace(/\.$/, '')}`,
    result !== 'done' && verdict !== 'denied' && RESULTS[cause ?? result],
    isBlind && result !== 'not_sent' && 'Where it landed could not be read, so it may have done more',
  ].filter((remark): remark is string => Boolean(remark));
}

function decisionOn({ verdict, decidedBy, approver, rules = [] }: LoggedEffect): string {
  if (!decidedBy) return 'Unanswered';
  if (decidedBy === 'task') return 'Under an approved task';
  if (decidedBy === 'settings') return 'Unasked, as the settings allow';
  const named = `the rule ${rules.map((name) => `“${name}”`).join(' and ')}`;
  if (decidedBy === 'rule') return verdict === 'denied' ? `Denied by ${named}` : `Under ${named}`;
  return `${verdict === 'denied' ? 'Denied' : 'Approved'} ${APPROVERS[approver ?? ''] ?? `by ${approver ?? 'a person'}`}`;
}

/** These refusals are worded for an agent. */
const FOR_A_PERSON: Record<string, string> = {
  element_not_found: 'Nothing on the screen matched the target.',
  element_ambiguous: 'Several things on the screen matched the target.',
  element_stale: 'The target had changed or gone since the agent last read the screen.',
  action_rejected_by_policy: 'The answer was no.',
  human_in_control: 'Agents were held, for a take-over or a pairing.',
  phone_in_use: 'Another agent was driving the phone.',
};

/** A refusal as its agent's owner should read it. */
export function forOwner(code: string, message: string): string {
  return FOR_A_PERSON[code] ?? message;
}

/** Why it did not work. Nothing where the decision says it all. */
export function explanationOf({ error, verdict }: AuditEntry): string | undefined {
  if (!error || verdict === 'denied' || verdict === 'asked') return undefined;
  return forOwner(error.code, error.message);
}

/** `Messages › Dana`, as on the card. */
export function placeOf(
  { appName, site, title, recipient }: Partial<LoggedEffect> = {},
  app?: string,
): string | undefined {
  return [...new Set([appName ?? app, site, recipient ?? title])].filter(Boolean).join(' › ') || undefined;
}

/** `with “Owner” set to “Sam”` */
export function changesOf(
  { changed }: Pick<LoggedEffect, 'changed'>,
  quoted = (text: string): string => `“${text}”`,
): string | undefined {
  return changed && `with ${changed.map(({ name, after }) => `${quoted(name)} set to ${quoted(after)}`).join(', ')}`;
}

/** What was at stake: the amount, the item, the draft and what went with it. */
export function stakesOf(effect: LoggedEffect): string {
  const { amount = '', subject, text } = effect;
  return [!subject?.includes(amount) && amount, subject, text, changesOf(effect)].filter(Boolean).join(' · ');
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

/** As the window calls it. */
export function phoneOf({ phone, phoneTitle }: { phone: string; phoneTitle?: string }): string {
  return phoneTitle ?? phone;
}
