import type { Rect, Size } from '../../preload/contract/geometry.ts';
import type { ElementPlace, Input } from './input.ts';
import type { Inventory } from './inventory.ts';
import type { Lease } from './lease.ts';

/**
 * All that a session knows of how a phone is reached. Its methods fail with the errors in `errors.ts`.
 * Reading and input are separate objects, so that holding the one does not give the other.
 */
export interface Driver {
  reader: DriverReader;
  input: DriverInput;
  /** How to put each way of being down, in the words of this driver. */
  troubles: Record<'slow' | 'stopped' | 'unreachable', Trouble>;
  /** What cannot be done this way, and why. */
  unsupported: Partial<Record<Feature, Trouble>>;
  stream?: FrameStream;
  /** Absent when neither the phone's apps nor its log can be had. */
  inventory?: Inventory;
  supervisor?: Supervisor;
  /** Present when the phone is borrowed from a lab. */
  lease?: Lease;
  close(): Promise<void>;
}

export type Feature = 'apps' | 'logs' | 'clipboard' | 'secrets';

export interface Alert {
  text: string;
  buttons: string[];
}

/** Everything that can be asked of a phone without changing it. */
export interface DriverReader {
  /** Nodes deeper than this are missing from a page source. */
  readonly depthLimit: number;
  /** XCUITest's XML. Visibility costs a query for each node, but only it shows what is covered. */
  source(withVisibility: boolean, signal: AbortSignal): Promise<string>;
  windowSize(signal: AbortSignal): Promise<Size>;
  frontApp(signal: AbortSignal): Promise<string | undefined>;
  /**
   * A system alert may be missing from the page source, so it is asked for apart.
   * If it has the text of `expected`, it is that one, and its buttons are not asked for.
   */
  alert(signal: AbortSignal, expected?: Alert): Promise<Alert | undefined>;
  focus(signal: AbortSignal): Promise<FocusedElement | undefined>;
  /** All of a field's text, which a page source cuts short. */
  textOf(field: ElementPlace, signal: AbortSignal): Promise<string>;

  // The questions above may go to the app in front, so they are slow, and stall while it is busy. These never do.

  /** Answers even while commands hang, and takes the phone from nobody. */
  ping(): Promise<void>;
  /** An upright PNG. */
  screenshot(signal: AbortSignal): Promise<Uint8Array>;
  /** It may be turned another way than the app in front. */
  screenSize(signal: AbortSignal): Promise<Size>;
  isLocked(signal: AbortSignal): Promise<boolean>;
  /** The app in front, and any that lies over or beside it. Empty if they cannot be told. */
  activeApps(signal: AbortSignal): Promise<string[]>;
}

export interface DriverInput {
  /**
   * Sends one input, never twice. `onLeft` hears true when any part of it may have reached the phone,
   * and false if it then proves not to have.
   */
  send(input: Input, signal: AbortSignal, onLeft: (hasLeft: boolean) => void): Promise<Delivery>;
}

/** Without an acknowledgement, the input may or may not have happened. */
export type Delivery = { acknowledged: true; clipboard?: string } | { acknowledged: false };

/** The element that has the keyboard. Its id tells it from every other, even as it moves or grows. */
export interface FocusedElement {
  id: string;
  rect: Rect;
  /** As the phone gives it, with its prefix. */
  kind?: string;
  /** Its identifier, or else its label. */
  name?: string;
}

export interface Frame {
  image: Uint8Array;
  receivedAt: number;
}

export interface FrameStream extends NodeJS.EventEmitter<{ frame: [Frame] }> {
  /** The stream flows only while someone wants it, at the highest rate that anyone wants. Returns the way to stop. */
  want(framesPerSecond: number): () => void;
  readonly latest: Frame | undefined;
  /** How long nothing has come: since the last frame, or since the stream was started. */
  readonly silentMs: number;
  /** Why what arrived could not be used, until a good frame comes. */
  readonly fault: string | undefined;
}

export interface Trouble {
  what: string;
  nextStep: string;
}

/** What keeps a phone from being driven before its driver can connect. */
export interface Obstacle extends Trouble {
  condition: 'building' | 'unplugged' | 'stopped' | 'idle' | 'queued';
  /** Xcode's own words, for the owner alone. */
  output?: string;
}

/** Starts what the driver connects to, and keeps it running. */
export interface Supervisor {
  readonly udid?: string;
  readonly obstacle: Obstacle | undefined;
  on(event: 'change', listener: () => void): unknown;
}
