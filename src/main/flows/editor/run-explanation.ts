import { basename } from 'node:path';
import { curlyQuoted } from '../../screen/text.ts';
import type { FlowFailure } from '../report.ts';
import type { RunEnd } from '../tools/run-to-end.ts';

/** A run that ends without a report has only its refusal's code and message. */
type Explained = Partial<FlowFailure> & Pick<FlowFailure, 'code' | 'message'>;

function choices(buttons: string[] = []): string {
  return buttons.length > 0 ? ` Its buttons: ${buttons.map((name) => curlyQuoted(name)).join(', ')}.` : '';
}

function notFound({ nearest = [], alert, buttons, seeksRedacted }: Explained): string {
  if (seeksRedacted) return 'Flows see private text only redacted, so they cannot find it. Look for other text.';
  if (alert) return `It is not on the screen, which shows the alert ${curlyQuoted(alert)}.${choices(buttons)}`;
  const names = [...new Set(nearest.flatMap(({ name }) => (name ? curlyQuoted(name) : [])))];
  return `It is not on the screen.${names.length > 0 ? ` The closest there: ${names.join(', ')}.` : ''}`;
}

function alertInTheWay({ alert, buttons }: Explained): string {
  return `${alert ? `The alert ${curlyQuoted(alert)}` : 'An alert'} is in the way. Answer it, or add a step that does.${choices(buttons)}`;
}

/** A refusal speaks to an agent, of tools and rows. These say the same to a person. */
const EXPLANATIONS: Record<string, (failure: Explained) => string> = {
  element_not_found: notFound,
  element_ambiguous: () => 'Several things on the screen fit this step. Pick the one that you mean.',
  ordinal_unproven: () => 'The screen does not show which of several is meant. Pick the target again.',
  element_hidden: () => 'It is out of view. Add a step that scrolls to it.',
  element_covered: () => 'Something covers it, such as the keyboard or a banner.',
  element_disabled: () => 'It is greyed out, so it cannot be used yet.',
  alert_present: alertInTheWay,
  no_alert: () => 'No alert came up. If it does not always come, make the step optional.',
  action_rejected_by_policy: ({ message }) => message,
  action_requires_approval: () =>
    'This step needs your approval, and the window is not among the approvers in Settings.',
  approval_stale: () => 'The screen changed after you approved, so nothing was sent.',
  app_not_allowed: () => 'Flows may not use that app. Settings says which apps are blocked or allowed.',
  secret_not_found: () => 'No secret of that name is stored. Add it in Settings.',
  session_halted: () => 'The phone is halted. Resume it first.',
  human_in_control: () => 'You have taken the phone over. Hand it back first.',
  phone_in_use: () => 'An agent is using the phone. Try again when it has finished.',
  no_effect: () => 'The phone took the input, but the step did not have its effect.',
  unknown: () => 'The input was sent, but what came of it could not be seen. Look at the phone before you go on.',
};

/** Why a run did not pass, for the window. */
export function explainEnd({ report, refusal }: RunEnd): string | undefined {
  const failure: Explained | undefined =
    report?.failure ?? (refusal && { code: refusal.error, message: refusal.message });
  if (!failure) return undefined;
  if (refusal?.status === 'unanswered') return 'Nobody answered its request for approval.';
  const {
    code,
    message,
    file = '',
    line,
    includedBy = [],
    path,
    place,
    round,
    isMissingTarget,
    seeksRedacted,
    cleanUp,
  } = failure;
  const isAboutFinding = (code === 'timeout' && isMissingTarget) || (code === 'not_supported' && seeksRedacted);
  return [
    place && !path && `${place}:`,
    isAboutFinding ? notFound(failure) : (EXPLANATIONS[code]?.(failure) ?? message),
    path && round && `That was in ${round}.`,
    includedBy.length > 0 && `That step is on line ${line} of ${basename(file)}.`,
    cleanUp && 'A step of Finally failed too.',
  ]
    .filter(Boolean)
    .join(' ');
}
