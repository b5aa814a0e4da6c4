import { create } from 'zustand';
import type { FlowsView, KeptSteps } from '../../preload/contract/flow.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { gesturesFor, setMirrorMode } from '../mirror/mirror-store.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';
import { resetEditing, useEditing } from './step-editing.ts';

export const useFlows = create<FlowsView>(() => ({ flows: [], removed: [] }));

function receive(view: FlowsView): void {
  if (view.open?.id !== useFlows.getState().open?.id) resetEditing();
  if (view.open?.typed) useEditing.setState({ selected: view.open.typed.at });
  useFlows.setState(view, true);
}

const shownPhone = (): string => useAppState.getState().shownPhone ?? '';

export function startRecording(): void {
  attempt(bridge.recordFlow({ phone: shownPhone() }).then(() => setMirrorMode('touch')));
}

/** Gestures that still wait their turn belong to the recording. */
export async function stopRecording(phone: string): Promise<void> {
  setMirrorMode('inspect');
  await gesturesFor(phone).drained;
  await bridge.stopFlow();
}

/** From the first step, unless `at` names another. */
export function runFlow(inputs: Record<string, string>, at?: string): void {
  attempt(bridge.runFlow({ phone: shownPhone(), inputs, at }));
}

export function continueFlow(inputs: Record<string, string>): void {
  attempt(bridge.continueFlow({ phone: shownPhone(), inputs }));
}

export function runSample(): void {
  showTab('flows');
  attempt(bridge.runSample({ phone: shownPhone() }));
}

export function saveAsFlow(range: KeptSteps): void {
  attempt(bridge.newFlow({ range }).then(() => showTab('flows')));
}

bridge.onFlows(receive);
attempt(bridge.getFlows().then(receive));
