import { BUNDLE, type PracticePhone } from '../../src/main/practice/practice-phone.ts';

/** Does something on the phone that is no part of a task, so that it takes no time. */
export async function forFree<T>(phone: PracticePhone, work: () => Promise<T>): Promise<T> {
  const { latency } = phone;
  phone.latency = { ...latency, snapshotMs: 0, readMs: 0, visibilityMs: 0, inputMs: 0, idleMs: 0, animationMs: 0 };
  return work().finally(() => {
    phone.latency = latency;
  });
}

/** Every task starts on the Home Screen of a phone whose Shop has already asked for its permission. */
export function prepare(phone: PracticePhone): Promise<void> {
  return forFree(phone, async () => {
    phone.open(BUNDLE.shop);
    await fetch(`${phone.wdaUrl}/alert/dismiss`, { method: 'POST' }).then((reply) => reply.text());
    phone.open(BUNDLE.home);
  });
}
