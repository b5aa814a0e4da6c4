import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, type RigOptions, startRig } from './rig.ts';

export const MORNING_NOTE = {
  name: 'Morning note',
  then: 'allow',
  app: BUNDLE.messages,
  effect: 'send',
  to: 'Dana',
  per_day: 1,
};
export const TIDY_FEED = { name: 'Tidy the feed', then: 'allow', app: BUNDLE.feed, effect: 'delete', per_day: 2 };
export const SMALL_BUYS = {
  name: 'Small buys',
  then: 'allow',
  app: BUNDLE.shop,
  effect: 'pay',
  max_price: '$30',
  max_per_day: '$45',
};
export const CHORE_RULES = [MORNING_NOTE, TIDY_FEED, SMALL_BUYS];

/** A host with these rules and nobody to ask. */
export function startAlone(rules: object[], options: RigOptions = {}) {
  const policy = { ...NO_AUTOMATIC_HALTS, rules, ...options.config?.policy };
  return startRig({ window: false, ...options, config: { ...options.config, policy } });
}

type Caller = Pick<Rig, 'call' | 'must' | 'open' | 'tap'>;

export async function draftTo(agent: Caller, contact: string, text = 'Good morning') {
  await agent.open(BUNDLE.messages, contact);
  await agent.call('type', { selector: { identifier: 'composer' }, text, clear: true });
}

export async function writeTo(agent: Caller, contact: string, text?: string) {
  await draftTo(agent, contact, text);
  return agent.tap('Send');
}

export async function deleteFirstPost(agent: Caller) {
  await agent.open(BUNDLE.feed);
  return agent.call('swipe', { selector: { label_contains: 'Photo by', index: 0 }, direction: 'left' });
}

export async function checkOut(agent: Caller, product: string) {
  await agent.open(BUNDLE.shop);
  await agent.call('alert', { action: 'dismiss', if_present: true });
  for (const label of [product, 'Add to Cart']) await agent.must('tap_element', { selector: { label } });
}

export async function buy(agent: Caller, product: string) {
  await checkOut(agent, product);
  return agent.call('tap_element', { selector: { label_contains: 'Pay', kind: 'Button' } });
}
