import { Activity, Cable, ListTree, type LucideIcon, ReceiptText, Settings2, Workflow } from 'lucide-react';
import type { ComponentType } from 'react';
import { ActivityTab } from '../audit/activity-tab.tsx';
import { ConnectTab } from '../devices/connect-tab.tsx';
import { FlowsTab } from '../flows/flows-tab.tsx';
import { InspectorTab } from '../inspector/inspector-tab.tsx';
import { SettingsTab } from '../settings/settings-tab.tsx';
import { TasksTab } from '../tasks/tasks-tab.tsx';

/** In order. Each gets Ctrl or ⌘ and its position as a shortcut. */
export const TABS: { id: string; label: string; icon: LucideIcon; content: ComponentType }[] = [
  { id: 'tasks', label: 'Tasks', icon: ReceiptText, content: TasksTab },
  { id: 'activity', label: 'Activity', icon: Activity, content: ActivityTab },
  { id: 'inspector', label: 'Inspector', icon: ListTree, content: InspectorTab },
  { id: 'flows', label: 'Flows', icon: Workflow, content: FlowsTab },
  { id: 'connect', label: 'Connect', icon: Cable, content: ConnectTab },
  { id: 'settings', label: 'Settings', icon: Settings2, content: SettingsTab },
];
