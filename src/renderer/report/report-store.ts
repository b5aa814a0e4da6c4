import { create } from 'zustand';
import { isHalt, SECTIONS } from '../../preload/contract/account.ts';
import { coalesce } from '../../preload/contract/coalesce.ts';
import type { Report } from '../../preload/contract/report.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** A glance at another window is not an absence. */
const AWAY_MS = 10 * 60_000;
const REFRESH_MS = 500;

/** `until` is the time at which it was made. */
export const useReport = create<{ report?: Report & { until: number } }>(() => ({}));

function hasNewsSince(report: Report, time: number): boolean {
  const lines = [...SECTIONS.flatMap((section) => report[section]), ...(report.gap ? [report.gap] : [])];
  return lines.some((line) => line.time >= time);
}

/** A report is worth a greeting only if something in it happened after `leftAt`. */
async function greet(leftAt: number): Promise<void> {
  const report = await bridge.getReport();
  if (hasNewsSince(report, leftAt)) useReport.setState({ report });
}

async function refresh(): Promise<void> {
  const report = await bridge.getReport();
  if (useReport.getState().report) useReport.setState({ report: hasNewsSince(report, 0) ? report : undefined });
}

/** Only as far as it was shown. Anything later makes a new report at once. */
export function dismissReport(until: number): void {
  useReport.setState({ report: undefined });
  attempt(bridge.dismissReport({ until }).then(() => greet(0)));
}

const refreshSoon = coalesce(REFRESH_MS, () => attempt(refresh()));
bridge.onEntry((entry) => {
  if (useReport.getState().report && (entry.decisions || isHalt(entry))) refreshSoon();
});

// The owner is back at a start of the app, and at the first sign of life after a long stillness.
let lastSeenAt = Date.now();
for (const sign of ['focus', 'pointermove', 'keydown']) {
  window.addEventListener(sign, () => {
    if (Date.now() - lastSeenAt > AWAY_MS) attempt(greet(lastSeenAt));
    lastSeenAt = Date.now();
  });
}
const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (load?.type !== 'reload') attempt(greet(0));
