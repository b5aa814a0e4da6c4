import type { ApprovalView, ShownConcern } from '../../../preload/contract/approval.ts';
import { NO_RECIPIENT, recipientOf } from '../../../preload/contract/recipients.ts';
import { planLines } from '../../../preload/contract/task-wording.ts';
import { byHeadline, consequenceOf, reasonsOf, whyBeyondTask } from '../../policy/concern.ts';
import { clip, curlyQuoted } from '../../screen/text.ts';
import { nameOf, sentenceOf } from '../sentence.ts';
import type { RequestStatus } from './approver.ts';
import type { ActionRequest, ApprovalRequest, ShownStakes } from './request.ts';

export type Card = Omit<ApprovalView, keyof RequestStatus>;

/** A terminal or a client's dialog cannot scroll a part of itself. */
const LONGEST_QUOTE = 1000;
const RESUMING = 'Agents will be able to act on this phone again.';
const WITHIN_TASK = 'It can also read wherever it may act. Anything beyond this list asks you first.';
const DRAFT_CUT = ' (cut: iOS shows only the first 512 characters of a field)';

/** A request as the window shows it. */
export function cardFor(request: ApprovalRequest): Card {
  const common = { id: request.id, phone: request.phone, agent: request.client.name };
  if (request.kind === 'task') {
    const { plan } = request;
    const words = { action: 'Begin a task', agentText: plan.goal, consequence: WITHIN_TASK };
    return { ...common, ...words, kind: 'task', plan, concerns: [], destructive: false };
  }
  if (request.kind !== 'action') {
    const words =
      request.kind === 'resume'
        ? { action: 'Lift the halt', agentText: request.reason, consequence: RESUMING }
        : { action: 'Hand the phone back', consequence: 'Agents will see it again.' };
    return { ...common, ...words, kind: 'resume', concerns: [], destructive: false };
  }
  const { verb, object, target, drawnText, area, asViewed: _, ...shown } = request.stakes;
  const [first] = request.concerns;
  const drawn = drawnText?.join(' ');
  return {
    ...common,
    ...shown,
    kind: 'action',
    action: sentenceOf({ verb, object }, target) + (drawn ? `, where the screen shows ${curlyQuoted(drawn)}` : ''),
    fullLabel: fullLabelOf(request.stakes),
    consequence: consequenceOf(...request.concerns),
    concerns: shownConcerns(request),
    unmetRule: request.unmetRule,
    beyondTask: whyBeyondTask(request.concerns),
    offersRule: request.suggestedRule !== undefined,
    destructive: first.question === 'destructive',
    setting: first.setting,
    target: area,
  };
}

/** The same request as plain text, for a terminal or an MCP client. */
export function cardText(request: ApprovalRequest): string {
  const [agent, phone] = [request.client.name, request.phoneTitle].map((name) => curlyQuoted(name));
  switch (request.kind) {
    case 'resume':
      return [
        `${agent} asks to lift the halt on the phone ${phone}.`,
        ...line('The agent’s own text', request.reason),
        RESUMING,
      ].join('\n');
    case 'task':
      return [
        `${agent} asks to begin a task on the phone ${phone}.`,
        ...line('The goal, in the agent’s own text', request.plan.goal),
        ...planLines(request.plan),
        WITHIN_TASK,
      ].join('\n');
    case 'hand_back':
      return `${agent} needs you at the phone ${phone}, and says: ${quoted(request.reason ?? '')}\nAnswer yes when you are done.`;
    case 'action': {
      const { stakes } = request;
      return [
        `${agent} asks, on the phone ${phone}: ${sentenceOf(stakes, stakes.target)}`,
        ...line('App', stakes.appName ?? stakes.app),
        ...line('Site', stakes.site),
        ...line('Screen', stakes.screenTitle),
        ...(stakes.to?.length === 0 ? [`To: ${NO_RECIPIENT}`] : line('To', recipientOf(stakes))),
        ...line('Full label', fullLabelOf(stakes)),
        ...line('About', stakes.subject),
        ...line('Alert', stakes.alertText),
        ...(stakes.changes ?? []).map(
          ({ name, before, after }) => `Changed: ${quoted(name)} from ${quoted(before)} to ${quoted(after)}`,
        ),
        ...line('Draft', stakes.draft).map((text) => text + (stakes.isDraftCut ? DRAFT_CUT : '')),
        ...(stakes.repeats ? [stakes.repeats] : []),
        ...line('Price', stakes.price),
        ...line('The agent’s own text', stakes.agentText),
        ...shownConcerns(request).map(({ headline, because, settings }) => {
          const keys = settings.map((setting) => `policy.${setting}`).join(', ');
          return `${headline}: ${because}.${keys && ` (${keys})`}`;
        }),
        ...(request.unmetRule ? [request.unmetRule] : []),
      ].join('\n');
    }
  }
}

/** A yes also lets through what is switched off, so the card shows that too. */
function shownConcerns({ concerns, besides }: ActionRequest): ShownConcern[] {
  return [...byHeadline([...concerns, ...besides])].map(([headline, alike]) => ({
    effect: alike[0].effect,
    headline,
    because: reasonsOf(alike),
    settings: [
      ...new Set(
        alike.filter((each) => concerns.includes(each) && each.setting !== 'task').map(({ setting }) => setting),
      ),
    ],
  }));
}

/** The sentence quotes only the start of a long label. */
function fullLabelOf({ target }: ShownStakes): string | undefined {
  const name = nameOf(target);
  return name && curlyQuoted(name) !== curlyQuoted(name, name.length) ? name : undefined;
}

function line(name: string, text: string | undefined): string[] {
  return text ? [`${name}: ${quoted(text)}`] : [];
}

/** On one line, with its line breaks marked, and with how much is missing if it is cut. */
function quoted(text: string): string {
  const marked = text.replace(/\r\n|[\n\r\u2028\u2029]/g, '⏎');
  const shown = clip(marked, LONGEST_QUOTE);
  if (shown === marked) return curlyQuoted(marked, marked.length);
  const rest = [...marked].length - LONGEST_QUOTE;
  return `${curlyQuoted(`${shown}…`, marked.length)} (cut: ${rest} more ${rest === 1 ? 'character is' : 'characters are'} not shown)`;
}
