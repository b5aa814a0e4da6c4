import { type HostOptions, settingsFor } from '../host/host.ts';
import { leasedNames, namesToShare } from '../phones/phones.ts';
import { isQueued } from '../refusal.ts';
import type { ToolCaller } from './tool-caller.ts';

/** The phones that a suite is shared over, and which of them are a lab's. */
export function phonesOfSuite(names: string[], options: HostOptions): { phones: string[]; leased: string[] } {
  const { instances } = settingsFor(options).values;
  return { phones: namesToShare(names, options, instances), leased: leasedNames(options, instances) };
}

/** Any read takes a lab's phone. Whatever else is wrong with it, the first flow reports. */
export async function waitInQueue(caller: ToolCaller, instance: string, cancelled: AbortSignal): Promise<void> {
  while (!cancelled.aborted) {
    const reply = await caller.call('phone_elements', { instance, limit: 1, ocr: 'off' }, cancelled);
    if (!reply.isError || !isQueued(reply.fields)) return;
  }
}
