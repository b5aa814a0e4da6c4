import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import { asRefusal, type Refusal } from '../../refusal.ts';
import { nearestDifference } from '../../screen/difference.ts';
import type { Selector } from '../../screen/selector.ts';
import { InputContext } from '../../session/contexts/input-context.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import { monotonicNow } from '../../waiting.ts';

/** Makes a step wait for its target. It is tried again only while it has sent nothing. */
export async function waitForTarget<Phone extends ReadContext, Result>(
  phone: Phone,
  work: (phone: Phone) => Promise<Result>,
  selector: Selector | undefined,
  seconds = phone.stepWaitMs / 1000,
): Promise<Result> {
  const giveUpAt = monotonicNow() + seconds * 1000;
  for (;;) {
    try {
      return await work(phone);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!isWorthWaiting(refusal, phone)) throw error;
      if (monotonicNow() >= giveUpAt)
        throw selector && refusal.code === 'element_not_found' ? await withDifference(refusal, selector, phone) : error;
      await waitAMoment(phone);
    }
  }
}

function isWorthWaiting({ code }: Refusal, phone: ReadContext): boolean {
  if (phone instanceof InputContext) return !phone.hasStarted && hasTrait(code, 'notYet');
  // An alert that shows progress goes by itself, and an `expect` is how a flow waits for that.
  return code === 'alert_present' || hasTrait(code, 'notYet');
}

async function waitAMoment(phone: ReadContext): Promise<void> {
  if (phone instanceof InputContext) return phone.waitAMoment();
  await phone.pause();
  await phone.checkpoint('a step is still waiting');
}

async function withDifference(refusal: Refusal, selector: Selector, phone: ReadContext): Promise<Refusal> {
  const { view } = await (phone instanceof InputContext ? phone.current() : phone.lookIfChanged());
  return refusal.with({ differs: nearestDifference(view, selector, (text) => phone.redact(text)) });
}
