import type { MirrorFrame } from '../../preload/contract/phone.ts';
import type { Controls } from '../owner/controls.ts';

const IDLE_MS = 3000;

/** The window pulls frames one at a time and only the newest is kept, so a backlog cannot form. */
export class FrameFeed {
  readonly #controls: Pick<Controls, 'mirror'>;
  #watching?: { phone: string; stop: AbortController };
  #unsent?: MirrorFrame;
  #waiter?: (frame: MirrorFrame | undefined) => void;
  #idle?: NodeJS.Timeout;

  constructor(controls: Pick<Controls, 'mirror'>) {
    this.#controls = controls;
  }

  /** Waits for a frame newer than the last one given. Answers with nothing when a later call replaces it. */
  next(phone: string): Promise<MirrorFrame | undefined> {
    clearTimeout(this.#idle);
    this.#release();
    if (this.#watching?.phone !== phone) this.#watch(phone);
    return new Promise((resolve) => {
      this.#waiter = resolve;
      this.#deliver();
    });
  }

  stop(): void {
    clearTimeout(this.#idle);
    this.#release();
    this.#watching?.stop.abort();
    this.#watching = undefined;
    this.#unsent = undefined;
  }

  #watch(phone: string): void {
    this.stop();
    const stop = new AbortController();
    const keep = (frame: MirrorFrame): void => {
      if (stop.signal.aborted) return;
      this.#unsent = frame;
      this.#deliver();
    };
    this.#controls.mirror(phone, keep, stop.signal);
    this.#watching = { phone, stop };
  }

  #release(): void {
    this.#waiter?.(undefined);
    this.#waiter = undefined;
  }

  #deliver(): void {
    if (!this.#waiter || !this.#unsent) return;
    // A copy, since IPC would send the whole of the buffer that a view points into.
    this.#waiter({ ...this.#unsent, image: new Uint8Array(this.#unsent.image) });
    this.#waiter = undefined;
    this.#unsent = undefined;
    // A hidden window stops asking, and then the phone need not keep sending for it.
    this.#idle = setTimeout(() => this.stop(), IDLE_MS);
  }
}
