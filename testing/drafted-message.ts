import { BUNDLE, type Rig, type RigOptions, startRig } from './rig.ts';

export const SEND = { selector: { label: 'Send' } };
export const SENT = [{ type: 'sent', detail: 'Dana: Running late' }];

/** A rig that is one gated tap away from sending a message. */
export async function withDraft(options?: RigOptions) {
  const rig = await startRig(options);
  await rig.open(BUNDLE.messages, 'Dana');
  await rig.must('type', { selector: { identifier: 'composer' }, text: 'Running late' });
  return rig;
}

export const send = (rig: Rig, extra = {}, signal?: AbortSignal) =>
  rig.call('tap_element', { ...SEND, ...extra }, signal);
export const policy = (values: object, rest?: RigOptions) => ({ ...rest, config: { policy: values } });
