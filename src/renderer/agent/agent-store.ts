import { create } from 'zustand';
import type { AgentView } from '../../preload/contract/agent.ts';
import { bridge } from '../bridge.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';

export const useAgent = create<AgentView>(() => ({}));

/** What is typed and not yet sent. It outlasts a visit to another tab. */
export const useDraft = create<{ text: string; apps: string[]; seeksForm?: boolean }>(() => ({ text: '', apps: [] }));

export function showModelForm(): void {
  useDraft.setState({ seeksForm: true });
  showTab('settings', 'Model');
}

const receive = (view: AgentView): void => useAgent.setState(view, true);
bridge.onAgent(receive);
attempt(bridge.getAgent().then(receive));
