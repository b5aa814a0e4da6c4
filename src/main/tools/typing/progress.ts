import { graphemesOf } from '../../screen/keystrokes.ts';
import type { Row } from '../../screen/row.ts';

/** How much of one call's text has gone in, for when it stops part-way. */
export class Progress {
  private readonly total: number;
  private done = 0;
  /** The block that was sent last and has not read back right, with the field as it was before. */
  private open: { block: string[]; before: Row | undefined } | undefined;

  constructor(text: string) {
    this.total = graphemesOf(text).length;
  }

  get isComplete(): boolean {
    return this.total > 0 && this.done >= this.total;
  }

  get isPartWay(): boolean {
    return !this.isComplete && (this.done > 0 || this.open !== undefined);
  }

  get percent(): number {
    return Math.round((100 * this.done) / this.total);
  }

  begin(block: string[], before: Row | undefined): void {
    this.open = { block, before };
  }

  advance(count: number): void {
    this.done += count;
    this.open = undefined;
  }

  /** `now` is the field, if it could be read. */
  describe(now: Row | undefined): string {
    const more = this.open ? this.arrivedIn(now) : 0;
    const count = `first ${this.done + (more ?? 0)} of ${this.total} characters went in`;
    return more === undefined ? `At least the ${count}; read the field before you go on.` : `The ${count}.`;
  }

  private arrivedIn(now: Row | undefined): number | undefined {
    const held = this.open?.before?.value;
    if (held === undefined || !now || now.valueCut || !now.value?.startsWith(held)) return undefined;
    const added = graphemesOf(now.value.slice(held.length).toLowerCase());
    const block = this.open?.block ?? [];
    const missing = block.findIndex((key, at) => key.toLowerCase() !== added[at]);
    return missing < 0 ? block.length : missing;
  }
}
