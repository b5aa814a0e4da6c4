import { z } from 'zod';
import type { ReturningReport } from '../../report/returning-report.ts';
import { request } from '../ipc.ts';

export function reportRequests(report: ReturningReport) {
  return {
    getReport: () => report.news(),
    dismissReport: request(z.strictObject({ until: z.int().min(0) }), ({ until }) => report.dismiss(until)),
  };
}
