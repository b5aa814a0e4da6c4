import { grown } from '../../preload/contract/geometry.ts';
import { appleAppName } from '../device/apple-apps.ts';
import { type Concern, consequenceOf } from '../policy/concern.ts';
import type { Redactor } from '../policy/redactor.ts';
import { draftOf, priceOf, type Stakes } from '../policy/stakes.ts';
import type { Card } from './approval-request.ts';
import { curlyQuoted, type Plan, sentenceOf, touchOf } from './plan.ts';

const LONGEST_QUOTE = 300;

export interface CardFacts {
  phone: string;
  agent: string;
  plan: Plan;
  stakes: Stakes;
  concern: Concern;
}

/** The window's card. It is unredacted, as it is for the owner, but a secret appears in no prompt. */
export function cardFor({ phone, agent, plan, stakes, concern }: CardFacts, { secrets }: Redactor): Card {
  const { screen, target, spotText } = stakes;
  const scrub = (text: string | undefined): string | undefined => text && secrets.scrub(text);
  const touch = plan.covert ? undefined : touchOf(plan.inputs)?.from;
  const drawn = spotText?.length ? `, where the screen shows ${curlyQuoted(spotText.join(' '))}` : '';
  return {
    kind: 'action',
    phone,
    agent,
    action: secrets.scrub(sentenceOf(plan, target) + drawn),
    agentText: scrub(plan.agentText),
    app: screen.app,
    appName: screen.app && appleAppName(screen.app),
    screenTitle: scrub(screen.title),
    draft: scrub(draftOf(screen, secrets)),
    price: priceOf(stakes),
    alertText: scrub(screen.alert?.text),
    consequence: consequenceOf(concern),
    destructive: concern.question === 'destructive',
    setting: concern.setting,
    target: plan.covert ? undefined : (target?.rect ?? (touch && grown({ ...touch, width: 0, height: 0 }, 22))),
  };
}

/** The same request in words, for a terminal or an MCP client. Each part is redacted before it is cut short. */
export function questionFor(card: Card, action: string, redactor: Redactor): string {
  const line = (name: string, text: string | undefined): string[] =>
    text ? [`${name}: ${curlyQuoted(redactor.text(text), LONGEST_QUOTE)}`] : [];
  return [
    `${curlyQuoted(card.agent)} asks, on the phone ${curlyQuoted(card.phone)}: ${action}`,
    ...line('App', card.appName ?? card.app),
    ...line('Screen', card.screenTitle),
    ...line('Alert', card.alertText),
    ...line('Draft', card.draft),
    ...line('Price', card.price),
    ...line('The agent’s own text', card.agentText),
    card.setting ? `${card.consequence} (policy.${card.setting})` : card.consequence,
  ].join('\n');
}
