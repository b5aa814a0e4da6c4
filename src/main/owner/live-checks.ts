import type { Finding, LiveCheckView, LiveReport } from '../../preload/contract/live-check.ts';
import { type OwnersHost, ownersRunner } from '../flows/editor/run-for-owner.ts';
import type { CallTool } from '../live-check/checked-phone.ts';
import type { Instruments } from '../live-check/instruments.ts';
import { reportAsMarkdown, summaryOf } from '../live-check/report.ts';
import { CHECKS, runLiveCheck } from '../live-check/run.ts';
import { callTool } from '../tools/dispatch.ts';

interface CheckInProgress {
  phone: string;
  findings: Finding[];
  stopping: AbortController;
  report?: LiveReport;
}

/** The window's live check, one at a time. It is a client like any other, so every input passes the gate. */
export class LiveChecks {
  private latest: CheckInProgress | undefined;

  constructor(private readonly host: OwnersHost) {}

  instrumentsOf(phone: string): Instruments {
    return this.host.phones.instrumentsOf(phone);
  }

  /** Resolves when it is over. */
  async run(phone: string): Promise<void> {
    if (this.latest && !this.latest.report) throw new Error('A check is running already.');
    const session = this.host.phones.named(phone);
    const instruments = this.instrumentsOf(phone);
    const run: CheckInProgress = { phone, findings: [], stopping: new AbortController() };
    const { signal: stop } = run.stopping;
    const client = ownersRunner('Live check');
    const call: CallTool = (tool, args) =>
      callTool(this.host, tool, { ...args, instance: phone }, { client, isTestRun: true, gone: stop });
    this.latest = run;
    run.report = await runLiveCheck(call, { instruments, stop, onFinding: (finding) => run.findings.push(finding) });
    session.dismiss(client.id);
    session.owner.cautions.forget(client.id);
  }

  stop(): void {
    this.latest?.stopping.abort();
  }

  view(): LiveCheckView | undefined {
    if (!this.latest) return undefined;
    const { phone, findings, report } = this.latest;
    return { phone, findings, total: CHECKS.length, summary: report && summaryOf(findings) };
  }

  report(): string {
    if (this.latest?.report) return reportAsMarkdown(this.latest.report);
    throw new Error('No check has finished yet.');
  }
}
