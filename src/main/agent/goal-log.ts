import { effectsOf, type LoggedEffect, sectionsOf } from '../../preload/contract/account.ts';
import type { GoalEnd } from '../../preload/contract/agent.ts';
import type { AuditEntry, EntryStatus } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';
import { counted, remarksOn } from '../../preload/contract/entry-wording.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { effectLine } from '../report/report.ts';
import { oneLine } from '../screen/text.ts';

const WORKED: EntryStatus[] = ['applied', 'approved', 'ok', 'no_effect'];

type Log = Pick<AuditLog, 'range' | 'newest'>;

export function nextSeq(log: Log): number {
  return (log.newest()?.seq ?? 0) + 1;
}

/** What the audit log holds of one goal. The model has no say in it. */
export class GoalLog {
  private readonly first: number;
  private sinceMessage: number;

  constructor(
    private readonly log: Log,
    private readonly phone: string,
    private readonly actor: string,
  ) {
    this.first = nextSeq(log);
    this.sinceMessage = this.first;
  }

  /** A refusal from before the owner's latest message does not count against what the model says next. */
  markMessage(): void {
    this.sinceMessage = nextSeq(this.log);
  }

  /** The loop's own check of the phone is no step of the model's. */
  isStep({ seq, phone, actor, actorKind, tool }: AuditEntry): boolean {
    const isOwn = phone === this.phone && actor === this.actor && actorKind === 'agent';
    return isOwn && seq >= this.first && tool !== 'phone_status';
  }

  /** The last action failed, or an effect was not seen to be done and nothing made up for it. */
  disputesSuccess(): boolean {
    const actions = this.actions(this.sinceMessage);
    const last = actions.at(-1);
    if (last && !WORKED.includes(statusOf(last))) return true;
    const effects = actions.flatMap(effectsOf);
    return effects.some(
      (effect, index) =>
        effect.result !== 'done' &&
        sectionsOf(effect).length > 0 &&
        !effects.slice(index + 1).some((later) => makesUpFor(effect, later)),
    );
  }

  account(): Pick<GoalEnd, 'log' | 'range'> {
    const actions = this.actions(this.first);
    const sent = actions.filter(({ inputs }) => inputs > 0);
    const told = actions.flatMap(linesFor);
    const [first, last] = [sent[0], sent.at(-1)];
    return {
      log: [
        first ? `${counted(sent.length, 'action')} went to the phone.` : 'No action went to the phone.',
        ...(first && told.length === 0 ? ['None was seen to send, pay or delete anything.'] : told),
      ],
      range: first &&
        last && { fromSeq: first.parent ?? first.seq, toSeq: last.seq, actor: this.actor, phone: this.phone },
    };
  }

  private actions(fromSeq: number): AuditEntry[] {
    return this.log.range({ fromSeq }).filter((entry) => this.isStep(entry) && entry.kind === 'input');
  }
}

/** After a no, the owner's note may well have named someone else to write to. */
function makesUpFor(missed: LoggedEffect, later: LoggedEffect): boolean {
  const isSameKind = missed.effects.every((kind) => kind === 'other' || later.effects.includes(kind));
  return later.result === 'done' && isSameKind && (missed.note !== undefined || missed.recipient === later.recipient);
}

function linesFor(entry: AuditEntry): string[] {
  const effects = effectsOf(entry).filter((effect) => sectionsOf(effect).length > 0);
  const lines = effects.map((effect) => [effectLine(effect), ...remarksOn(effect)]);
  const status = statusOf(entry);
  const failsUntold = !WORKED.includes(status) && effects.every(({ result }) => result === 'done');
  if (failsUntold) lines.push([entry.summary, STATUSES[status].label]);
  return lines.map((sentences) => oneLine(`${sentences.join('. ')}.`));
}
