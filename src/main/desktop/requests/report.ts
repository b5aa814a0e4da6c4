import type { ReportRequests } from '../../../preload/contract/report.ts';
import type { ReturningReport } from '../../report/returning-report.ts';
import { type Handlers, noPayload } from '../ipc.ts';

export function reportHandlers(report: ReturningReport): Handlers<keyof ReportRequests> {
  return {
    getReport: { payload: noPayload, run: () => report.current() },
    dismissReport: { payload: noPayload, run: () => report.dismiss() },
  };
}
