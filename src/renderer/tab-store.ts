import { create } from 'zustand';

export const useTab = create<{ tab: string }>(() => ({ tab: sessionStorage.getItem('tab') ?? 'tasks' }));

export function showTab(tab: string): void {
  sessionStorage.setItem('tab', tab);
  useTab.setState({ tab });
}
