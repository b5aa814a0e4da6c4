import { EventEmitter } from 'node:events';
import { Refusal } from '../../refusal.ts';

/** What holds across every phone: whether agents are held for a pairing, and when their input was last under way. */
export class AllAgents extends EventEmitter<{ beforeInput: [] }> {
  isHeld = false;
  private started = 0;
  private finished = 0;

  /** Why no agent may see or touch a phone now, if that is so. */
  get refusal(): Refusal | undefined {
    if (!this.isHeld) return undefined;
    return new Refusal('human_in_control', 'The person is pairing a device.', 'Try again in a minute.');
  }

  async sending<T>(send: () => Promise<T>): Promise<T> {
    this.started++;
    try {
      return await send();
    } finally {
      this.finished++;
    }
  }

  /** The returned function tells whether any input has been under way since now. One that has already left counts. */
  watchForInput(): () => boolean {
    const { finished } = this;
    return () => this.started > finished;
  }
}
