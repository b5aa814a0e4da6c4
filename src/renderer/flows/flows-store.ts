import { create } from 'zustand';
import type { FlowsView, KeptSteps } from '../../preload/contract/flow.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { gesturesFor, setMirrorMode } from '../mirror/mirror-store.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';
import { afterTyped, resetEditing } from './step-editing.ts';

export const useFlows = create<FlowsView>(() => ({ flows: [] }));

function receive(view: FlowsView): void {
  if (view.open?.key !== useFlows.getState().open?.key) resetEditing();
  useFlows.setState(view, true);
}

const shownPhone = (): string => useAppState.getState().shownPhone ?? '';

/** Nothing watches the folders, so they are looked at again whenever the owner may have been editing there. */
export function refreshFlows(): void {
  attempt(bridge.getFlows().then(receive));
}

export function startRecording(): void {
  afterTyped(() => bridge.recordFlow({ phone: shownPhone() }).then(() => setMirrorMode('touch')));
}

/** Gestures that still wait their turn belong to the recording. */
export async function stopRecording(phone: string): Promise<void> {
  setMirrorMode('inspect');
  await gesturesFor(phone).drained;
  await bridge.stopFlow();
}

export function runFlow(inputs: Record<string, string>, from: number): void {
  afterTyped(() => bridge.runFlow({ phone: shownPhone(), inputs, from }));
}

export function runSample(): void {
  showTab('flows');
  attempt(bridge.runSample({ phone: shownPhone() }));
}

export function saveAsFlow(range: KeptSteps): void {
  afterTyped(() => bridge.newFlow({ range }).then(() => showTab('flows')));
}

bridge.onFlows(receive);
window.addEventListener('focus', refreshFlows);
refreshFlows();
