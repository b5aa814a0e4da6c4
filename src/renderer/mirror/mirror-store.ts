import { create } from 'zustand';
import { bridge } from '../bridge.ts';
import { GestureQueue } from './gesture-queue.ts';

export type MirrorMode = 'inspect' | 'touch';

/** A start or a reload begins in Inspect, where a click cannot reach the phone, unless the phone is taken over. */
export const useMirror = create<{ mode: MirrorMode }>(() => ({ mode: 'inspect' }));

export function setMirrorMode(mode: MirrorMode): void {
  useMirror.setState({ mode });
}

const queues = new Map<string, GestureQueue>();

export function gesturesFor(phone: string): GestureQueue {
  const queue = queues.get(phone) ?? new GestureQueue((gesture) => bridge.perform({ phone, gesture }));
  queues.set(phone, queue);
  return queue;
}
