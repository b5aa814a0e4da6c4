import type { AgentView } from './agent.ts';
import type { ApprovalView, Caution } from './approval.ts';
import type { AuditEntry } from './audit.ts';
import type { FlowsView } from './flow.ts';
import type { Inspection } from './inspector.ts';
import type { PhoneView, Touch } from './phone.ts';
import type { SettingsView } from './settings-view.ts';
import type { Receipt } from './task.ts';
import type { ExportProgress } from './trace-export.ts';

export const MAX_SOURCE_BYTES = 32 * 1024 * 1024;
export const SOURCE_TOO_LARGE = 'A page source can be 32 MiB at most.';
export const MAX_TYPED_CHARACTERS = 20_000;

export interface AppState {
  phones: PhoneView[];
  /** The phone that the window shows. */
  shownPhone?: string;
  approvals: ApprovalView[];
  cautions: Caution[];
  settings: SettingsView;
  /** The keys that halt from any app, unless the system refused them. */
  haltShortcut?: string;
}

export interface SavedSource {
  name: string;
  inspection: Inspection;
}

export type MenuCommand = 'open-source' | 'export-trace';

/** What main tells the window. */
export interface Notices {
  onState: AppState;
  onEntry: AuditEntry;
  onPictures: { seq: number };
  onExportProgress: ExportProgress;
  onFlows: FlowsView;
  onAgent: AgentView;
  onTasks: Receipt[];
  onTouch: Touch;
  onScreenMoved: { phone: string };
  onTreeRead: { phone: string };
  onMenuCommand: MenuCommand;
}

/** The channel on which the preload script learns the names of the requests that main serves. */
export const REQUEST_NAMES = 'requestNames';

/** Failures travel as values, because Electron rewrites the message of a thrown error. */
export type IpcResult<Value> = { value: Value } | { failure: string };

/** Each returns the function that ends it. */
export type Subscriptions = {
  [Name in keyof Notices]: (listener: (notice: Notices[Name]) => void) => () => void;
};
