import './flows.css';
import './steps.css';
import './step-editor.css';
import './flow-source.css';
import './conflict.css';
import type { ReactElement } from 'react';
import { FlowEditor } from './flow-editor.tsx';
import { FlowList } from './flow-list.tsx';
import { useFlows } from './flows-store.ts';

export function FlowsTab(): ReactElement {
  const open = useFlows((view) => view.open);
  return open ? <FlowEditor key={open.id} draft={open} /> : <FlowList />;
}
