import type { ApprovalView, Caution } from '../../preload/contract/approval.ts';
import type { KnownApp } from '../../preload/contract/apps.ts';
import type { AuditEntry, AuditFilter, StepPictures } from '../../preload/contract/audit.ts';
import type { Inspection, NodeDetails } from '../../preload/contract/inspector.ts';
import type { Gesture, MirrorFrame, PhoneView, Touch } from '../../preload/contract/phone.ts';
import type { TraceOptions, TracePreview, TraceRange } from '../../preload/contract/trace-export.ts';
import type { ExportControls } from '../audit/trace-export.ts';
import type { Settings } from '../config/settings.ts';
import type { FlowEditor } from '../flows/editor/flow-editor.ts';
import type { LiveChecks } from './live-checks.ts';
import type { PhoneSetup } from './phone-setup.ts';

export interface OwnerEvents {
  /** `phones()`, `approvals()`, `cautions()` or `settings()` now answers differently. */
  change: [];
  /** An entry was added or its outcome moved on. */
  entry: [AuditEntry];
  pictures: [seq: number];
  /** `flows.view()` now answers differently. */
  flows: [];
  touch: [Touch];
  /** The screen no longer looks as it did at the last read. */
  moved: [phone: string];
  /** The tree was read, by anyone; `inspect(phone, 'last')` returns it at no cost. */
  read: [phone: string];
}

/** What the owner can do and no agent can. Only the window holds one. Failures are errors with a readable message. */
export interface OwnerApi {
  events: import('node:events').EventEmitter<OwnerEvents>;
  flows: FlowEditor;
  phoneSetup: PhoneSetup;
  /** A phone's `app` is given only while its screen is known to be as it was read. */
  liveChecks: LiveChecks;
  phones(): PhoneView[];
  approvals(): ApprovalView[];
  answer(id: string, yes: boolean, note?: string): void;
  cautions(): Caution[];
  endCaution(phone: string, clientId: string, app: string | undefined): void;
  /** Stops every phone. */
  halt(reason: string): void;
  /** Without a name, every phone. */
  resume(phone?: string): void;
  takeOver(phone: string): void;
  handBack(phone: string): void;
  perform(phone: string, gesture: Gesture): Promise<void>;
  /** Streams frames, or stills while there is no stream, until the signal aborts. */
  mirror(phone: string, onFrame: (frame: MirrorFrame) => void, signal: AbortSignal): void;
  /** `last` reads the phone only if nobody has yet. */
  inspect(phone: string, read: 'last' | 'fresh'): Promise<Inspection>;
  inspectSource(pageSource: string): Inspection;
  details(inspection: string, node: number): NodeDetails;
  /** The ids of the nodes that lead the matching rows. Throws when the selector is not valid. */
  trySelector(inspection: string, selector: unknown): number[];
  /** Sequence numbers of the matching entries, oldest first, across past runs. */
  findEntries(filter: AuditFilter): number[];
  entries(seqs: number[]): AuditEntry[];
  pictures(seq: number): StepPictures;
  /** Without a range, this run. So too for the next two. */
  previewTrace(range: TraceRange): Promise<TracePreview>;
  saveTrace(options: TraceOptions, file: string, controls: ExportControls): Promise<void>;
  /** The whole text at once, so only for a short range. */
  exportTrace(options: TraceOptions): string;
  /** `overridden` maps a dotted key to the variable or flag that outranks the settings file. */
  settings(): { values: Settings; overridden: Record<string, string>; file: string };
  /** Validates, saves, applies at once and records the change. `undefined` restores the default. */
  changePolicy(key: keyof Settings['policy'], value: unknown): void;
  /** Logs a change that the owner has made, and has the window show it. */
  recordChange(summary: string, args: Record<string, unknown>): void;
  knownApps(): Promise<KnownApp[]>;
  secretNames(): Promise<{ name: string; source: 'keychain' | 'environment' }[]>;
  setSecret(name: string, value: string): Promise<void>;
  deleteSecret(name: string): Promise<void>;
}
