import type { Selector } from '../../src/main/screen/selector.ts';
import type { ApprovalView } from '../../src/preload/contract/approval.ts';
import type { Rig } from '../../testing/rig.ts';

/** One call of a tool, by its short name. */
export interface Step {
  tool: string;
  args: { selector?: Selector; [name: string]: unknown };
}

type Target = string | Selector;

const selectorOf = (target: Target): Selector => (typeof target === 'string' ? { label: target } : target);

export const open = (url: string): Step => ({ tool: 'open_url', args: { url } });
export const tap = (target: Target): Step => ({ tool: 'tap_element', args: { selector: selectorOf(target) } });
export const press = (label: string): Step => tap({ kind: 'Button', label });
export const follow = (label: string): Step => tap({ kind: 'Link', label, index: 0 });
export const fill = (target: Target, text: string, more: { clear?: true; submit?: true } = {}): Step => ({
  tool: 'type',
  args: { selector: typeof target === 'string' ? { kind: 'TextField', label: target } : target, text, ...more },
});

export type Driver = Pick<Rig, 'call' | 'owner'>;

/** Makes a call as an agent would, with an owner who approves every card. */
export async function callApproving({ call, owner }: Driver, { tool, args }: Step) {
  const cards: ApprovalView[] = [];
  for (;;) {
    const result = await call(tool, args);
    const card = owner.approvals().find(({ state }) => state === 'pending');
    if (!card) return { ...result, cards };
    cards.push(card);
    owner.answer(card.id, true);
  }
}

/** Scrolls to the step's target if it must, and does the step. Anything but success throws. */
export async function doStep(driver: Driver, step: Step): Promise<{ cards: ApprovalView[]; text: string }> {
  const until = step.args.selector;
  const cards: ApprovalView[] = [];
  for (const direction of until ? ['down', 'up'] : []) {
    const scrolled = await callApproving(driver, { tool: 'scroll', args: { direction, until } });
    cards.push(...scrolled.cards);
    if (/Found|already in view/.test(scrolled.text)) break;
  }
  const { refusal, outcome, text, cards: own } = await callApproving(driver, step);
  if (refusal || (outcome ?? 'applied') !== 'applied') throw new Error(`${JSON.stringify(step)}: ${text}`);
  return { cards: [...cards, ...own], text };
}
