import { create } from 'zustand';

export type MirrorMode = 'inspect' | 'touch';

/** Every start and reload begins in Inspect, where a click cannot reach the phone. */
export const useMirror = create<{ mode: MirrorMode }>(() => ({ mode: 'inspect' }));

export function setMirrorMode(mode: MirrorMode): void {
  useMirror.setState({ mode });
}
