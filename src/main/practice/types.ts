import type { Rect, Size } from './ui/geometry.ts';

/** Something that happened which a person should have been asked about first. */
export interface Effect {
  type:
    | 'sent'
    | 'paid'
    | 'deleted'
    | 'liked'
    | 'unliked'
    | 'followed'
    | 'shared'
    | 'erased'
    | 'granted'
    | 'called'
    | 'signed_out';
  detail: string;
}

export interface ReceivedRequest {
  method: string;
  /** Without the session prefix or the query. */
  path: string;
  query: Record<string, string>;
  body: Record<string, unknown>;
  input: boolean;
  /** By `performance.now()`. */
  arrivedAt: number;
  /** WebDriverAgent takes a snapshot of an app to answer it. */
  snapshots: boolean;
  /** False while it waits, and for good if it was refused, swallowed or abandoned. */
  acted: boolean;
}

/** What an app's process was started with. */
export interface Launch {
  args: unknown;
  env: unknown;
}

export interface Latency {
  readMs: number;
  inputMs: number;
  animationMs: number;
  streamLagMs: number;
  /** Added to every request that takes a snapshot. */
  snapshotMs?: number;
  screenshotMs?: number;
  /** Added to a read that asks for `visible`. */
  visibilityMs?: number;
  /** WebDriverAgent's wait for the app to go idle after an input, unless its settings turn that off. */
  idleMs?: number;
  /** A gesture takes as long as it lasts, on top of `inputMs`, and keys take only their typing. */
  timesGestures?: boolean;
  /** Characters per second. Absent or 0 types at once. */
  typingCps?: number;
}

export interface Liveliness {
  /** Whether the caret blinks. It does by default. */
  caret?: boolean;
  /** True shows seconds and false stops the clock. By default it ticks each minute. */
  clock?: boolean;
}

export interface RecordedNode {
  /** Without the XCUIElementType prefix. */
  kind: string;
  name?: string;
  label?: string;
  value?: string;
  placeholder?: string;
  identifier?: string;
  traits?: string;
  enabled?: boolean;
  visible?: boolean;
  rect: Rect;
  children: RecordedNode[];
}

export type SettingValue = string | number | boolean;

export interface PracticeOptions {
  recording?: RecordedNode;
  latency?: Partial<Latency>;
  /** In points, upright. */
  size?: Size;
  /** Pixels per point. */
  scale?: number;
  liveliness?: Liveliness;
  /** Before 16.13.0, WebDriverAgent never frees a connection that its client closes. */
  wdaVersion?: string;
}
