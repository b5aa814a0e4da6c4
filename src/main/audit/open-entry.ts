import { isDeepStrictEqual } from 'node:util';
import type { AuditEntry, EntryKind } from '../../preload/contract/audit.ts';
import { hasTrait } from '../../preload/contract/refusal-codes.ts';
import type { Config } from '../policy/policy.ts';
import { isRedacted } from '../policy/typed-secrets.ts';
import { asRefusal, messageOf, Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import { attempted } from './attempted.ts';
import type { AuditLog, EntryDraft } from './audit-log.ts';
import { summaryOf } from './decision-summary.ts';

/** A tool call, or an act of the owner's, as the log knows it. */
export interface ToolUse {
  tool: string;
  arguments: Record<string, unknown>;
  /** What the log has instead of `arguments`, where they may hold a password. */
  logged?: Record<string, unknown>;
  /** Stands in the log until a plan says something more exact. */
  summary: string;
}

export type Actor = Pick<AuditEntry, 'actor' | 'actorKind' | 'task'>;

export const THE_PERSON: Actor = { actor: 'person', actorKind: 'person' };
export const TAPWARDEN: Actor = { actor: 'tapwarden', actorKind: 'system' };
export const agentNamed = (name: string): Actor => ({ actor: name, actorKind: 'agent' });

type Patch = Partial<EntryDraft>;

const LONGEST_ARGUMENTS = 64 * 1024;

/** Makes one phone's entries in the audit log. Everything is redacted on its way in. */
export class EntryWriter {
  constructor(
    private readonly phone: { name: string; id?: string; title?: string; simulated?: boolean },
    private readonly log: AuditLog,
    private readonly config: Config,
    private readonly warn: (message: string) => void,
  ) {}

  /** Nothing is stored until the entry is noted, committed or finished. */
  open({ tool, arguments: given, logged = given, summary }: ToolUse, kind: EntryKind, by: Actor): OpenEntry {
    const origin = {
      tool,
      arguments: logged,
      summary,
      kind,
      ...by,
      phone: this.phone.name,
      phoneId: this.phone.id,
      phoneTitle: this.phone.title === this.phone.name ? undefined : this.phone.title,
      simulated: this.phone.simulated || undefined,
    };
    return new OpenEntry(this, { ...origin, time: Date.now(), inputs: 0, outcome: 'running' });
  }

  /** An entry for something that is over as soon as it is done, such as a halt. */
  record(use: ToolUse, by: Actor, patch: Patch = {}): void {
    this.open(use, 'control', by).finish({ outcome: 'ok', ...patch });
  }

  /** Returns once the disk has the entry, or throws. Both ways of storing answer with the entry's number. */
  storeDurably(draft: EntryDraft, seq: number | undefined): number {
    return this.log.durably(() => this.store(draft, seq, false));
  }

  storeOrWarn(draft: EntryDraft, seq: number | undefined, sealed: boolean): number | undefined {
    try {
      return this.store(draft, seq, sealed);
    } catch (error) {
      this.warn(`The audit log cannot be written: ${messageOf(error)}`);
      return seq;
    }
  }

  private store(draft: EntryDraft, seq: number | undefined, sealed: boolean): number {
    const { log } = this;
    const { redactor } = this.config.policy;
    const safe = redactor.entry(draft);
    if (seq !== undefined) log.amend({ ...withinSize(safe), seq, run: log.startId }, sealed);
    const stored = seq ?? log.append(withinSize(safe), sealed).seq;
    const forAgents = isRedacted(JSON.stringify(safe)) ? redactor.entryForAgents(draft) : safe;
    if (isDeepStrictEqual(forAgents, safe)) log.forAgents.delete(stored);
    else log.forAgents.set(stored, withinSize(forAgents));
    return stored;
  }
}

function withinSize(entry: EntryDraft): EntryDraft {
  const json = JSON.stringify(entry.arguments);
  return json.length > LONGEST_ARGUMENTS ? { ...entry, arguments: { cut: ellipsize(json, LONGEST_ARGUMENTS) } } : entry;
}

/** One audit entry, from the start of its work until it is sealed. */
export class OpenEntry {
  /** Known once the entry has been stored. */
  seq: number | undefined;
  private hasCountedSecret = false;

  constructor(
    private readonly writer: EntryWriter,
    public draft: EntryDraft,
  ) {}

  get isFinished(): boolean {
    return this.draft.durationMs !== undefined;
  }

  /** Kept for the next write. */
  set(patch: Patch): void {
    this.draft = { ...this.draft, ...patch, ...(patch.decisions && summaryOf(patch.decisions)) };
  }

  /** Shows progress. A log that cannot be written stops input, not this. */
  note(patch: Patch): void {
    this.set(patch);
    this.seq = this.writer.storeOrWarn(this.draft, this.seq, false);
  }

  /** Must return before an input is sent. All the inputs of a secret count as one, or the log would give its length. */
  commitIntent({ isSecret = false } = {}): void {
    const { draft } = this;
    const inputs = isSecret && this.hasCountedSecret ? draft.inputs : draft.inputs + 1;
    const verdict = draft.actorKind === 'agent' ? (draft.verdict ?? 'allowed') : undefined;
    const intent: EntryDraft = { ...draft, inputs, verdict, outcome: 'running' };
    try {
      this.seq = this.writer.storeDurably(intent, this.seq);
    } catch (error) {
      throw new Refusal(
        'device_error',
        `The audit log cannot be written, so nothing is sent: ${messageOf(error)}`,
        'Tell your user: the disk may be full, or audit.db locked or read-only.',
      );
    }
    this.draft = intent;
    this.hasCountedSecret ||= isSecret;
  }

  finish(patch: Patch): void {
    this.set({ ...patch, durationMs: Date.now() - this.draft.time });
    this.seq = this.writer.storeOrWarn(this.draft, this.seq, true);
  }

  /** Records work that sends no input itself, however it ends. */
  async around<T>(work: () => Promise<T>, ending?: () => Partial<EntryDraft>): Promise<T> {
    try {
      const result = await work();
      this.finish({ outcome: 'ok', ...ending?.() });
      return result;
    } catch (error) {
      this.fail(asRefusal(error));
      throw error;
    }
  }

  /** `unverified` says that an input left and its effect was never seen. */
  fail({ code, message }: Refusal, unverified = false): void {
    const error = { code, message };
    if (!unverified) this.set({ summary: attempted(this.draft.summary) });
    if (unverified) this.finish({ outcome: 'unknown', error });
    else if (hasTrait(code, 'blocked')) this.finish({ outcome: 'refused', error, verdict: 'blocked' });
    else
      this.finish({ outcome: code === 'invalid_argument' && this.draft.inputs === 0 ? 'invalid' : 'refused', error });
  }
}
