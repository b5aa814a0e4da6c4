import './flows.css';
import './steps.css';
import './step-editor.css';
import './flow-source.css';
import { type ReactElement, useEffect } from 'react';
import { FlowEditor } from './flow-editor.tsx';
import { FlowList } from './flow-list.tsx';
import { refreshFlows, useFlows } from './flows-store.ts';

export function FlowsTab(): ReactElement {
  const open = useFlows((view) => view.open);
  useEffect(refreshFlows, []);
  return open ? <FlowEditor key={open.key} draft={open} /> : <FlowList />;
}
