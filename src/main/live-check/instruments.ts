import type { Touch } from '../../preload/contract/phone.ts';
import type { DriverReader } from '../driver/driver.ts';

/**
 * What no tool shows: the tree, the pictures and the stream as the phone sends them. They cannot send input.
 * Only the host's own process has them, and only numbers leave it.
 */
export interface Instruments {
  reader: Pick<DriverReader, 'source' | 'screenshot' | 'focus'>;
  hasStream: boolean;
  /** The kind of phone and its iOS. */
  describe(): Promise<string>;
  /** Where the stream would be if it were open to the phone's network. */
  streamOnWifi(): Promise<{ host: string; port: number } | undefined>;
  /** Both call back until the signal aborts. */
  watchFrames(onFrame: (image: Uint8Array) => void, signal: AbortSignal): void;
  watchTouches(onTouch: (touch: Touch) => void, signal: AbortSignal): void;
}

export const NO_INSTRUMENTS = 'The running app keeps this to itself. Use Check in its Connect tab, or quit it first.';
