/** Every wait that the runner makes, so that all of them can be cut short. */
export class Stalls {
  private readonly waiting: Set<() => void> = new Set();

  async sleep(ms: number): Promise<void> {
    if (ms <= 0) return;
    await new Promise<void>((resolve) => {
      const timer = Number.isFinite(ms) ? setTimeout(() => wake(), Math.ceil(ms)).unref() : undefined;
      const wake = (): void => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      this.waiting.add(wake);
    });
  }

  async while(stalled: () => boolean): Promise<void> {
    while (stalled()) await this.sleep(Number.POSITIVE_INFINITY);
  }

  wakeAll(): void {
    for (const wake of [...this.waiting]) wake();
  }
}
