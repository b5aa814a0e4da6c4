import type { ApprovalView } from '../../../preload/contract/approval.ts';
import { consequenceOf } from '../../policy/concern.ts';
import { curlyQuoted } from '../../screen/text.ts';
import { sentenceOf } from '../input/plan.ts';
import type { RequestStatus } from './approver.ts';
import type { ApprovalRequest } from './request.ts';

export type Card = Omit<ApprovalView, keyof RequestStatus>;

const LONGEST_QUOTE = 300;
const RESUMING = 'Agents will be able to act on this phone again.';

/** A request as the window shows it. */
export function cardFor(request: ApprovalRequest): Card {
  const common = { id: request.id, phone: request.phone, agent: request.client.name };
  if (request.kind !== 'action') {
    const words =
      request.kind === 'resume'
        ? { action: 'Lift the halt', agentText: request.reason, consequence: RESUMING }
        : { action: 'Hand the phone back', consequence: 'Agents will see it again.' };
    return { ...common, ...words, kind: 'resume', destructive: false };
  }
  const { verb, object, target, drawnText, area, ...shown } = request.stakes;
  const [concern] = request.concerns;
  const drawn = drawnText?.join(' ');
  return {
    ...common,
    ...shown,
    kind: 'action',
    action: sentenceOf({ verb, object }, target) + (drawn ? `, where the screen shows ${curlyQuoted(drawn)}` : ''),
    consequence: consequenceOf(concern),
    destructive: concern.question === 'destructive',
    setting: concern.setting,
    target: area,
  };
}

/** The same request as plain text, for a terminal or an MCP client. */
export function cardText(request: ApprovalRequest): string {
  const [agent, phone] = [request.client.name, request.phone].map((name) => curlyQuoted(name));
  const line = (name: string, text: string | undefined): string[] =>
    text ? [`${name}: ${curlyQuoted(text, LONGEST_QUOTE)}`] : [];
  switch (request.kind) {
    case 'resume':
      return [
        `${agent} asks to lift the halt on the phone ${phone}.`,
        ...line('The agent’s own text', request.reason),
        RESUMING,
      ].join('\n');
    case 'hand_back':
      return `${agent} needs you at the phone ${phone}, and says: ${curlyQuoted(request.reason ?? '', LONGEST_QUOTE)}\nAnswer yes when you are done.`;
    case 'action': {
      const { stakes } = request;
      const [concern] = request.concerns;
      return [
        `${agent} asks, on the phone ${phone}: ${sentenceOf(stakes, stakes.target)}`,
        ...line('App', stakes.appName ?? stakes.app),
        ...line('Screen', stakes.screenTitle),
        ...line('Alert', stakes.alertText),
        ...line('Draft', stakes.draft),
        ...line('Price', stakes.price),
        ...line('The agent’s own text', stakes.agentText),
        `${consequenceOf(concern)} (policy.${concern.setting})`,
      ].join('\n');
    }
  }
}
