import { Activity, type ReactElement, type ReactNode } from 'react';
import { showTab, useTab } from '../tab-store.ts';
import { Scroller } from '../ui/content.tsx';

interface SectionsProps {
  tab: string;
  /** By title. The first is shown at first. */
  sections: Record<string, ReactNode>;
  /** Stands above whichever is shown. */
  children?: ReactNode;
}

/** One section of a tab at a time. The others are only hidden, so that a half-filled form outlasts a look elsewhere. */
export function Sections({ tab, sections, children }: SectionsProps): ReactElement {
  const titles = Object.keys(sections);
  const shown = useTab((state) => state.sections[tab]) ?? titles[0];
  return (
    <>
      <nav className="section-bar" aria-label="Sections">
        {titles.map((title) => (
          <button key={title} type="button" aria-current={title === shown} onClick={() => showTab(tab, title)}>
            {title}
          </button>
        ))}
      </nav>
      {titles.map((title) => (
        <Activity key={title} mode={title === shown ? 'visible' : 'hidden'}>
          <Scroller label={`The ${title} section`} className="settings">
            {title === shown && children}
            {sections[title]}
          </Scroller>
        </Activity>
      ))}
    </>
  );
}
