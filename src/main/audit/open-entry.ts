import type { AuditEntry } from '../../preload/contract/audit.ts';
import { asRefusal, messageOf, Refusal, type RefusalCode } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import type { Services } from '../session/services.ts';
import type { EntryDraft } from './audit-log.ts';

export type StepOrigin = Pick<AuditEntry, 'phone' | 'actor' | 'actorKind' | 'kind' | 'tool' | 'arguments' | 'summary'>;

type Patch = Partial<EntryDraft>;

const LONGEST_ARGUMENTS = 64 * 1024;
const BLOCKED: RefusalCode[] = ['app_not_allowed', 'session_halted', 'human_in_control', 'phone_in_use'];

/** One audit entry while it is being made. Everything is redacted on its way in. */
export class Step {
  entry: EntryDraft | AuditEntry;
  /** What the entry's `approved` verdict is about, and how many inputs came before it. */
  private yes: { action: string; inputsBefore: number } | undefined;

  constructor(
    private readonly services: Services,
    origin: StepOrigin,
  ) {
    this.entry = { ...origin, time: Date.now(), inputs: 0, outcome: 'running' };
  }

  get seq(): number | undefined {
    return 'seq' in this.entry ? this.entry.seq : undefined;
  }

  /** Kept for the next write. */
  set(patch: Patch): void {
    if (patch.verdict && patch.verdict !== 'approved') this.setYesAside();
    this.entry = { ...this.entry, ...patch };
  }

  /** Shows progress. A log that cannot be written stops input, not this. */
  note(patch: Patch): void {
    this.set(patch);
    this.tryToWrite(false);
  }

  noteYes(action: string, approver: string): void {
    this.yes = { action, inputsBefore: this.entry.inputs };
    this.note({ approver, verdict: 'approved', outcome: 'waiting' });
  }

  /** Must return before an input is sent. */
  commitIntent(patch: Patch): void {
    const before = this.entry;
    this.set({ ...patch, outcome: 'running' });
    try {
      this.services.log.durably(() => this.write(false));
    } catch (error) {
      this.entry = before;
      const hint = 'Tell your user: the disk may be full, or audit.db locked or read-only.';
      throw new Refusal(
        'device_error',
        `The audit log cannot be written, so nothing is sent: ${messageOf(error)}`,
        hint,
      );
    }
  }

  finish(patch: Patch): void {
    this.set({ ...patch, durationMs: Date.now() - this.entry.time });
    this.tryToWrite(true);
  }

  /** Records work that sends no input itself, however it ends. */
  async around<T>(work: () => Promise<T>): Promise<T> {
    try {
      const result = await work();
      this.finish({ outcome: 'ok' });
      return result;
    } catch (error) {
      this.fail(asRefusal(error));
      throw error;
    }
  }

  /** `unverified` says that an input left and its effect was never seen. */
  fail({ code, message }: Refusal, unverified = false): void {
    const outcome = unverified
      ? 'unknown'
      : code === 'invalid_argument' && this.entry.inputs === 0
        ? 'invalid'
        : 'refused';
    this.finish({
      outcome,
      error: { code, message },
      verdict: BLOCKED.includes(code) && !unverified ? 'blocked' : this.entry.verdict,
    });
  }

  /** An entry holds one verdict, so a yes that is about to be overwritten gets an entry of its own. */
  private setYesAside(): void {
    if (!this.yes) return;
    const { phone, actor, actorKind, app, approver, inputs } = this.entry;
    const summary = `Approved ${inputs > this.yes.inputsBefore ? 'and sent' : 'but not sent'}: ${this.yes.action}`;
    this.yes = undefined;
    const origin = { phone, actor, actorKind, summary, tool: 'approval', arguments: { step: this.seq } };
    new Step(this.services, { ...origin, kind: 'control' }).finish({
      app,
      approver,
      verdict: 'approved',
      outcome: 'ok',
    });
  }

  private tryToWrite(sealed: boolean): void {
    try {
      this.write(sealed);
    } catch (error) {
      this.services.warn(`The audit log cannot be written: ${messageOf(error)}`);
    }
  }

  private write(sealed: boolean): void {
    const { log, policy } = this.services;
    const safe = policy.redactor.entry(this.entry);
    const json = JSON.stringify(safe.arguments);
    const stored =
      json.length > LONGEST_ARGUMENTS ? { ...safe, arguments: { cut: ellipsize(json, LONGEST_ARGUMENTS) } } : safe;
    if (this.seq !== undefined) log.amend({ ...stored, seq: this.seq, run: log.run }, sealed);
    else {
      const { seq, run } = log.append(stored, sealed);
      this.entry = { ...this.entry, seq, run };
    }
  }
}
