const WAYS = ['http', 'bridge', 'lab', 'terminal', 'window'];
/** Halt waits for the host's event loop. */
const LONGEST_STALL_MS = 500;
const LONGEST_MS = 15_000;

interface Timing {
  feature: string;
  way: string;
  startedAt: number;
  ms: number;
  stallMs: number;
}

export class Timings {
  private readonly all: Timing[] = [];

  /** The small size comes first. */
  async measure<T>(feature: string, way: string, work: () => Promise<T>): Promise<T> {
    const startedAt = Date.now();
    const result = await work();
    this.all.push({ feature, way, startedAt, ms: Date.now() - startedAt, stallMs: 0 });
    return result;
  }

  /** It counts against the latest feature, so that none is missed between two. */
  addStall(at: number, ms: number): void {
    const timing = this.all.findLast(({ startedAt }) => startedAt < at);
    if (timing) timing.stallMs = Math.max(timing.stallMs, ms);
  }

  /** As a Markdown table. A miss fails the process. */
  print(): void {
    const rows = [...new Set(this.all.map(({ feature }) => feature))].map((feature) => {
      const own = this.all.filter((each) => each.feature === feature);
      const cell = (way: string): string =>
        own.flatMap((each) => (each.way === way ? Math.round(each.ms) : [])).join(', ');
      return [feature, ...WAYS.map(cell), `${Math.round(Math.max(...own.map(({ stallMs }) => stallMs)))}`];
    });
    const head = ['ms: small, large', ...WAYS, 'stall'];
    const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)));
    for (const row of [head, widths.map((width) => '-'.repeat(width)), ...rows])
      console.log(`| ${row.map((text, at) => text.padEnd(widths[at] ?? 0)).join(' | ')} |`);

    for (const { feature, way, ms, stallMs } of this.all) {
      if (ms <= LONGEST_MS && stallMs <= LONGEST_STALL_MS) continue;
      const figures = `${Math.round(ms)} ms of ${LONGEST_MS}, with a stall of ${Math.round(stallMs)} ms of ${LONGEST_STALL_MS}`;
      console.log(`MISSED: ${feature} (${way}) took ${figures}`);
      process.exitCode = 1;
    }
  }
}
