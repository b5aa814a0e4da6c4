import type { ReactElement, ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

/** A list, with the details of its selection below when there is one. */
export function Split({ list, details }: { list: ReactNode; details: ReactNode }): ReactElement {
  return (
    <Group className="pane split" orientation="vertical" disableCursor>
      <Panel id="list" minSize={56}>
        <div className="pane">{list}</div>
      </Panel>
      {details && (
        <>
          <Separator className="divider" aria-label="Resize details" />
          <Panel id="details" defaultSize="48%" minSize={80}>
            <div className="pane">{details}</div>
          </Panel>
        </>
      )}
    </Group>
  );
}
