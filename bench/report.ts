import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** Prints one figure beside its target. A miss fails the process. */
export function report(
  what: string,
  figure: number,
  unit: string,
  target?: { least: number } | { most: number },
): void {
  const met = !target || ('least' in target ? figure >= target.least : figure <= target.most);
  const goal = target && ('least' in target ? `at least ${target.least}` : `at most ${target.most}`);
  console.log(
    `  ${what.padEnd(44)}${figure.toFixed(figure < 10 ? 2 : 1).padStart(8)} ${unit.padEnd(4)} ${goal ? `${goal}: ${met ? 'met' : 'MISSED'}` : ''}`,
  );
  if (!met) process.exitCode = 1;
}

export function describeMachine(): string {
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
}

/** A process's resident size, now or at its peak. It reads /proc, so it needs Linux. */
export function megabytesOf(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
