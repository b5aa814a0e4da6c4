import { grown } from '../../../preload/contract/geometry.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import { type Concern, consequenceOf } from '../../policy/concern.ts';
import type { Redactor } from '../../policy/redactor.ts';
import { draftOf, priceOf, type Stakes } from '../../policy/stakes.ts';
import { SECRET } from '../../policy/typed-secrets.ts';
import { curlyQuoted, type Plan, sentenceOf, touchOf } from '../input/plan.ts';
import type { Card } from './pending-request.ts';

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
  const read = spotText?.map((text) => (secrets.isResembledBy(text) ? SECRET : secrets.scrub(text))).join(' ');
  const drawn = read ? `, where the screen shows ${curlyQuoted(read)}` : '';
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

/** The same request in words, for a terminal or an MCP client. Each part is redacted whole, before it is cut short. */
export function questionFor({ phone, agent, plan, stakes, concern }: CardFacts, redactor: Redactor): string {
  const { app, title, alert } = stakes.screen;
  const line = (name: string, text: string | undefined): string[] =>
    text ? [`${name}: ${curlyQuoted(redactor.text(text), LONGEST_QUOTE)}`] : [];
  return [
    `${curlyQuoted(agent)} asks, on the phone ${curlyQuoted(phone)}: ${sentenceOf(plan, plan.row)}`,
    ...line('App', app && (appleAppName(app) ?? app)),
    ...line('Screen', title),
    ...line('Alert', alert?.text),
    ...line('Draft', draftOf(stakes.screen, redactor.secrets)),
    ...line('Price', priceOf(stakes)),
    ...line('The agent’s own text', plan.agentText),
    `${consequenceOf(concern)} (policy.${concern.setting})`,
  ].join('\n');
}
