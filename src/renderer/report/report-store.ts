import { create } from 'zustand';
import { SECTIONS } from '../../preload/contract/account.ts';
import type { Report } from '../../preload/contract/report.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** A glance at another window is not an absence. */
const AWAY_MS = 10 * 60_000;

export const useReport = create<{ report?: Report }>(() => ({}));

/** A report is worth a greeting only if something in it happened after `leftAt`. */
async function greet(leftAt: number): Promise<void> {
  const report = await bridge.getReport();
  const hasNews = SECTIONS.some((section) => report[section].some(({ time }) => time >= leftAt));
  if (hasNews || (report.gap && report.gap.time >= leftAt)) useReport.setState({ report });
}

export function dismissReport(): void {
  useReport.setState({ report: undefined });
  attempt(bridge.dismissReport());
}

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
