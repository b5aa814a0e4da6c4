// What an allow asks of a message: whom it goes to, and what it says. No reason here quotes the screen.
import { asTyped, isAmong, isSameText, namesIn } from './names.ts';
import type { Rule } from './rule.ts';
import type { Recipients, Situation, TrustableRun } from './situation.ts';

/** A rule for Dana is not meant for a message to Sam, but is for one to both, or to nobody knows whom. */
export function mayBeFor(named: string[], recipients: Recipients | undefined): boolean {
  if (!recipients) return false;
  const { names } = recipients;
  return names.length === 0 || names.flatMap((name) => [name, ...namesIn(name)]).some((name) => isAmong(name, named));
}

export function messageObstacle(rule: Rule, situation: Situation): string | undefined {
  return recipientsObstacle(rule, situation) ?? textObstacle(rule, situation);
}

function recipientsObstacle(
  { to, title, flow_hash }: Rule,
  { recipients, flow, effects }: Situation,
): string | undefined {
  const { names = [], doubt } = recipients ?? {};
  const goesBeyond = (named: string[]): boolean => !names.every((name) => isAmong(name, named));
  if (to) {
    if (doubt || names.length === 0) return doubt ?? 'the screen does not say whom it goes to';
    return goesBeyond(to) ? 'it also goes to someone who is not in `to`' : undefined;
  }
  if (!effects.includes('send')) return undefined;
  if (title)
    return doubt ?? (goesBeyond([title]) ? 'it goes to someone other than the title, who must be in `to`' : undefined);
  if (!flow_hash || !flow) return undefined;
  // A list's row may say “Dana, See you soon, 9:41”.
  const named = flow.words.named.flatMap((text) => [text, text.split(', ')[0] ?? '']);
  return doubt ?? (goesBeyond(named) ? 'it goes to someone whom neither the flow nor `to` names' : undefined);
}

function textObstacle(rule: Rule, { text, flow, effects }: Situation): string | undefined {
  if (rule.text) return isSameText(rule.text, text) ? undefined : 'the draft is not the text that was allowed';
  if (!rule.flow_hash || !flow || !effects.includes('send')) return undefined;
  return text !== undefined && isOwnText(text, flow) ? undefined : 'the draft is not just what the flow typed';
}

/** Each line that the flow typed may stand once. */
function isOwnText(draft: string, { words }: TrustableRun): boolean {
  const lines = words.typed.flatMap((text) => text.split(/[\r\n]/).map(asTyped)).sort((a, b) => b.length - a.length);
  return lines.reduce((rest, line) => rest.replace(line, ''), asTyped(draft)).trim() === '';
}
