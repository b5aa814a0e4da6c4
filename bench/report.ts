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
    `  ${what.padEnd(34)}${figure.toFixed(1).padStart(7)} ${unit.padEnd(4)} ${goal ? `${goal}: ${met ? 'met' : 'MISSED'}` : ''}`,
  );
  if (!met) process.exitCode = 1;
}

export function describeMachine(): string {
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
}
