import { Download } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Button, Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useAudit } from '../audit/audit-store.ts';
import { ExportDialog, openExportDialog } from '../audit/export-dialog.tsx';
import { showTab, useTab } from '../tab-store.ts';
import { TABS } from './tabs.ts';

function switchTabByNumber(event: KeyboardEvent): void {
  const tab = TABS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  if (tab && (event.ctrlKey || event.metaKey) && !event.altKey) showTab(tab.id);
}

export function Workspace(): ReactElement {
  const { tab } = useTab();
  const hasSteps = useAudit(({ isEmpty }) => isEmpty === false);
  useEffect(() => {
    window.addEventListener('keydown', switchTabByNumber, true);
    return () => window.removeEventListener('keydown', switchTabByNumber, true);
  }, []);
  return (
    <main className="workspace">
      <Tabs className="pane" selectedKey={tab} onSelectionChange={(key) => showTab(String(key))}>
        <div className="toolbar">
          <TabList className="tabs" aria-label="Views">
            {TABS.map(({ id, label, icon: Icon }) => (
              <Tab key={id} id={id} className="tab">
                <Icon />
                {label}
              </Tab>
            ))}
          </TabList>
          <span className="spacer" />
          {hasSteps && (
            <Button className="button quiet" aria-label="Export trace" onPress={openExportDialog}>
              <Download />
              <span className="wide-only">Export trace</span>
            </Button>
          )}
        </div>
        {TABS.map(({ id, content: Content }) => (
          <TabPanel key={id} id={id} className="pane tab-panel">
            <Content />
          </TabPanel>
        ))}
      </Tabs>
      <ExportDialog />
    </main>
  );
}
