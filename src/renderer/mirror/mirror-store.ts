import { create } from 'zustand';
import { bridge } from '../bridge.ts';
import { GestureQueue } from './gesture-queue.ts';

export type MirrorMode = 'inspect' | 'touch';

/** Every start and reload begins in Inspect, where a click cannot reach the phone. */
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
