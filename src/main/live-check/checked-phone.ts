import { hasTrait } from '../../preload/contract/refusal-codes.ts';
import { runToTheEnd } from '../flows/tools/run-to-end.ts';
import type { RefusalBody } from '../refusal.ts';
import type { ScreenReport } from '../screen/listed.ts';
import { waitInQueue } from '../tools/patient-call.ts';
import type { ToolReply } from '../tools/reply.ts';
import type { StatusResult } from '../tools/supervision/status.ts';
import { timed } from '../waiting.ts';
import type { Instruments } from './instruments.ts';

export const SETTINGS = 'com.apple.Preferences';

export type CallTool = (tool: string, args: Record<string, unknown>) => Promise<ToolReply>;
type GoodReply = Extract<ToolReply, { isError: false }>;

export class Refused extends Error {
  readonly endsTheCheck: boolean;

  constructor({ error, message, hint }: RefusalBody) {
    super(`${error}: ${message}${error === 'not_drivable' ? ` ${hint}` : ''}`);
    // After a stale yes, neither a person nor the phone has said that the check must not go on.
    this.endsTheCheck = hasTrait(error, 'held', 'gate', 'noPhone') && error !== 'approval_stale';
  }
}

/** The phone as the checks reach it: through the tools, the gate and the audit log, as an agent does. */
export class CheckedPhone {
  constructor(
    private readonly callTool: CallTool,
    readonly instruments: Instruments | undefined,
    readonly signal: AbortSignal,
  ) {}

  async call(tool: string, args: Record<string, unknown> = {}): Promise<GoodReply> {
    const reply = await this.send(tool, args);
    if (reply.isError) throw new Refused(reply.fields);
    return reply;
  }

  async status(): Promise<StatusResult> {
    return JSON.parse((await this.call('phone_status')).text);
  }

  waitInQueue(): Promise<void> {
    return waitInQueue(this.callTool, this.signal);
  }

  /** Every row, hidden ones too. It throws in any other app, where nothing is known to be harmless. */
  async readSettings(): Promise<ScreenReport> {
    const { fields } = await this.call('phone_elements', { include_hidden: true, ocr: 'off' });
    const screen = fields as ScreenReport;
    if (screen.alert) throw new Error('An alert is in the way. Answer it on the phone, and check again.');
    if (screen.app !== SETTINGS) throw new Error('Settings is not reported as the app in front.');
    return screen;
  }

  /** Runs one step and throws unless it had its effect. Answers with the milliseconds that it took. */
  async act(step: Record<string, object>): Promise<number> {
    const { passed, ms, why } = await this.attempt(step);
    if (!passed) throw new Error(why);
    return ms;
  }

  /** As a flow of one step, since a test runner's flows never set off an automatic halt. */
  async attempt(step: Record<string, object>): Promise<{ passed: boolean; ms: number; why: string }> {
    const source = JSON.stringify({ version: 1, name: 'Live check', steps: [step] });
    const replies: ToolReply[] = [];
    const { value: verdict, ms } = await timed(() =>
      runToTheEnd(async () => {
        const reply = await this.send('phone_flow_run', { source });
        replies.push(reply);
        return reply;
      }),
    );
    const last = replies.at(-1);
    if (last?.isError) throw new Refused(last.fields);
    const { outcome, notes = [] } = last?.fields ?? {};
    return { passed: verdict.status === 'passed', ms, why: `${outcome}: ${notes.join(' ')}` };
  }

  /** Quits Settings first, so that it opens on its first page. */
  openSettings(): Promise<number> {
    return this.act({ launch_app: { app: SETTINGS, fresh: true } });
  }

  private send(tool: string, args: Record<string, unknown>): Promise<ToolReply> {
    this.signal.throwIfAborted();
    return this.callTool(tool, args);
  }
}
