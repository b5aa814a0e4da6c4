import './shell.css';
import type { ReactElement } from 'react';
import { shownPhoneOf, useAppState } from '../app-store.ts';
import { Approvals } from '../approvals/approvals.tsx';
import { SourceDrop } from '../inspector/source-drop.tsx';
import { Mirror } from '../mirror/mirror.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { Banners } from './banners.tsx';
import { TopBar } from './top-bar.tsx';
import { Workspace } from './workspace.tsx';

// React skips an element that it has drawn before, so these are not drawn again each time that the phone changes.
const PANES = (
  <>
    <Workspace />
    <Approvals />
  </>
);

export function App(): ReactElement {
  const phone = useAppState(shownPhoneOf);
  return (
    <div className="app">
      {phone && (
        <>
          <header>
            <TopBar phone={phone} />
            <Banners phone={phone} />
          </header>
          <div className="columns">
            <Mirror key={phone.name} phone={phone} />
            {PANES}
          </div>
        </>
      )}
      <SourceDrop />
      <Toasts />
    </div>
  );
}
