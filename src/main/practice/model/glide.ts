/** How far an animation has come, from 0 to 1, slowing towards its end. */
export function eased(startedAt: number, endsAt: number): number {
  const now = performance.now();
  return now >= endsAt ? 1 : 1 - ((endsAt - now) / (endsAt - startedAt)) ** 3;
}

/** A scroll position that takes time to reach its target. */
export class Glide {
  private origin = 0;
  private startedAt = 0;
  endsAt = 0;
  target = 0;

  get position(): number {
    return Math.round(this.origin + (this.target - this.origin) * eased(this.startedAt, this.endsAt));
  }

  get moving(): boolean {
    return this.origin !== this.target && performance.now() < this.endsAt;
  }

  moveTo(target: number, durationMs: number): void {
    this.origin = this.position;
    this.target = target;
    this.startedAt = performance.now();
    this.endsAt = this.startedAt + (this.origin === target ? 0 : durationMs);
  }

  stop(): void {
    this.moveTo(this.position, 0);
  }
}
