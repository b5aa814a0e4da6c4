import type { ReturningReport } from '../../report/returning-report.ts';

export function reportRequests(report: ReturningReport) {
  return {
    getReport: () => report.current(),
    dismissReport: () => report.dismiss(),
  };
}
