import type { AgentRequests, AgentView } from './agent.ts';
import type { ApprovalView, Caution } from './approval.ts';
import type { KnownApp } from './apps.ts';
import type { AuditEntry, AuditFilter, StepPictures } from './audit.ts';
import type { ConnectRequests } from './connect.ts';
import type { FlowRequests, FlowsView } from './flow.ts';
import type { Point } from './geometry.ts';
import type { Inspection, NodeDetails } from './inspector.ts';
import type { KeyRequests } from './keys.ts';
import type { Gesture, MirrorFrame, PhoneView, Touch } from './phone.ts';
import type { RemoteRequests } from './remote.ts';
import type { ReportRequests } from './report.ts';
import type { RuleRequests } from './rules.ts';
import type { SecretView, SettingsView } from './settings-view.ts';
import type { ExportProgress, TraceOptions, TracePreview, TraceRange } from './trace-export.ts';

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

/** What the window may ask of main. Each takes at most one payload, and fails with a readable message. */
export interface Requests
  extends AgentRequests,
    FlowRequests,
    ConnectRequests,
    RuleRequests,
    KeyRequests,
    RemoteRequests,
    ReportRequests {
  getState(): AppState;
  showPhone(payload: { phone: string }): void;
  answer(payload: { id: string; yes: boolean; note?: string }): void;
  endCaution(payload: Pick<Caution, 'phone' | 'clientId' | 'app'>): void;
  halt(): void;
  resume(payload: { phone: string }): void;
  takeOver(payload: { phone: string }): void;
  handBack(payload: { phone: string }): void;

  /** Waits for a frame newer than the last one given. Answers with nothing when a later call replaces it. */
  nextFrame(payload: { phone: string }): MirrorFrame | undefined;
  perform(payload: { phone: string; gesture: Gesture }): void;
  /** Answers with the file's path, or with nothing if the person cancels. */
  saveScreenshot(payload: { png: Uint8Array }): string | undefined;
  copyPictureAt(payload: Point): void;
  copyText(payload: { text: string }): void;

  inspect(payload: { phone: string; read: 'last' | 'fresh' }): Inspection;
  chooseSource(): SavedSource | undefined;
  inspectSource(payload: { name: string; bytes: Uint8Array }): SavedSource;
  nodeDetails(payload: { inspection: string; node: number }): NodeDetails;
  trySelector(payload: { inspection: string; text: string }): number[];

  findEntries(payload: AuditFilter): number[];
  getEntries(payload: { seqs: number[] }): AuditEntry[];
  getPictures(payload: { seq: number }): StepPictures;
  previewTrace(payload: TraceRange): TracePreview;
  /** Answers with the file's path, or with nothing if the person cancels. */
  exportTrace(payload: TraceOptions): string | undefined;
  cancelExport(): void;

  changePolicy(payload: { key: string; value?: unknown }): void;
  listApps(): KnownApp[];
  listSecrets(): SecretView[];
  setSecret(payload: { name: string; value: string }): void;
  deleteSecret(payload: { name: string }): void;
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
  onTouch: Touch;
  onScreenMoved: { phone: string };
  onTreeRead: { phone: string };
  onMenuCommand: MenuCommand;
}

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type RequestResult<Name extends RequestName> = ReturnType<Requests[Name]>;

/** Failures travel as values, because Electron rewrites the message of a thrown error. */
export type IpcResult<Value> = { value: Value } | { failure: string };

/** `window.tapwarden`. A subscription returns the function that ends it. */
export type Bridge = {
  [Name in RequestName]: (...payload: Parameters<Requests[Name]>) => Promise<RequestResult<Name>>;
} & {
  [Name in keyof Notices]: (listener: (notice: Notices[Name]) => void) => () => void;
};
