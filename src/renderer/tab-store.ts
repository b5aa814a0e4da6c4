import { create } from 'zustand';

interface Place {
  tab: string;
  /** By tab, for those that have sections. */
  sections: Record<string, string | undefined>;
}

export const useTab = create<Place>(() => ({ tab: sessionStorage.getItem('tab') ?? 'tasks', sections: {} }));

/** Without a section, the tab is shown as it was left. */
export function showTab(tab: string, section?: string): void {
  sessionStorage.setItem('tab', tab);
  useTab.setState(({ sections }) => ({ tab, sections: { ...sections, [tab]: section ?? sections[tab] } }));
}
