import { asRefusal, type Refusal, type RefusalCode } from '../../refusal.ts';
import { nearMisses } from '../../screen/near-misses.ts';
import type { Selector } from '../../screen/selector.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';

/** What a screen that is still loading looks like. */
const NOT_YET: RefusalCode[] = [
  'element_not_found',
  'element_hidden',
  'element_covered',
  'element_disabled',
  'ordinal_unproven',
  'no_alert',
];

/** Makes a step wait for its target. It is tried again only while it has sent nothing. */
export async function waitForTarget(
  phone: InputContext,
  work: (phone: InputContext) => Promise<ActionResult>,
  selector: Selector | undefined,
): Promise<ActionResult> {
  const giveUpAt = Date.now() + phone.stepWaitMs;
  for (;;) {
    try {
      return await work(phone);
    } catch (error) {
      const refusal = asRefusal(error);
      if (phone.hasSent || !NOT_YET.includes(refusal.code)) throw error;
      if (Date.now() >= giveUpAt)
        throw selector && refusal.code === 'element_not_found' ? await withDifference(refusal, selector, phone) : error;
      await phone.waitAMoment();
    }
  }
}

async function withDifference(refusal: Refusal, selector: Selector, phone: InputContext): Promise<Refusal> {
  const [nearest] = nearMisses((await phone.current()).view.rows, selector);
  if (!nearest) return refusal;
  const actual: Selector = { ...nearest, name: nearest.identifier ?? nearest.label, label_contains: nearest.label };
  const say = (value: unknown): string =>
    value === undefined ? 'absent' : quote(ellipsize(phone.redact(`${value}`), 80));
  const differs = (['kind', 'identifier', 'label', 'label_contains', 'name', 'value', 'enabled'] as const)
    .filter((field) => selector[field] !== undefined && selector[field] !== actual[field])
    .map((field) => `${field} is ${say(actual[field])}, not ${say(selector[field])}`);
  return refusal.with({ differs: differs.join('; ') || undefined });
}
