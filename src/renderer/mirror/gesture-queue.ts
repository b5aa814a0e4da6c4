import { MAX_TYPED_CHARACTERS } from '../../preload/contract/bridge.ts';
import type { Gesture } from '../../preload/contract/payloads.ts';

/** Sends gestures in order. Keys typed while the phone is busy go together, so typing keeps up with a slow phone. */
export class GestureQueue {
  readonly #perform: (gesture: Gesture) => Promise<void>;
  #waiting: Gesture[] = [];
  #busy = false;
  /** Settles once everything that was sent so far has been performed or dropped. */
  drained: Promise<unknown> = Promise.resolve();

  constructor(perform: (gesture: Gesture) => Promise<void>) {
    this.#perform = perform;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** After a failure the rest is dropped: it was aimed at a screen that may never have come. */
  async send(gesture: Gesture): Promise<void> {
    const last = this.#waiting.at(-1);
    if (gesture.type === 'keys' && last?.type === 'keys' && (last.text + gesture.text).length <= MAX_TYPED_CHARACTERS) {
      last.text += gesture.text;
    } else {
      this.#waiting.push({ ...gesture });
    }
    if (this.#busy) return;
    const draining = this.#drain();
    this.drained = draining.catch(() => undefined);
    await draining;
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) await this.#perform(next);
    } finally {
      this.#waiting = [];
      this.#busy = false;
    }
  }
}
