import type { GoalEnd } from '../../preload/contract/agent.ts';
import type { AuditEntry, EntryStatus } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';
import { counted, decisionOf, placeOf, stakesOf } from '../../preload/contract/entry-wording.ts';
import type { AuditLog } from '../audit/audit-log.ts';

const NO_YES: EntryStatus[] = ['denied', 'unanswered', 'waiting'];
const WORTH_TELLING: EntryStatus[] = [...NO_YES, 'blocked', 'unknown'];

type Log = Pick<AuditLog, 'range' | 'seqsIn' | 'lastStartId'>;

export function nextSeq(log: Log): number {
  return (log.seqsIn({ run: log.lastStartId() }).at(-1) ?? 0) + 1;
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

  /** The last action was blocked, or a person was asked, did not say yes, and nothing was allowed after that. */
  disputesSuccess(): boolean {
    const actions = this.actions(this.sinceMessage);
    const last = actions.at(-1);
    const refused = actions.findLastIndex((entry) => NO_YES.includes(statusOf(entry)));
    return (last && statusOf(last) === 'blocked') || refused > actions.findLastIndex(hasEffect);
  }

  account(): Pick<GoalEnd, 'log' | 'range'> {
    const actions = this.actions(this.first);
    const sent = actions.filter(({ inputs }) => inputs > 0);
    const told = actions.filter((entry) => hasEffect(entry) || WORTH_TELLING.includes(statusOf(entry)));
    const [first, last] = [sent[0], sent.at(-1)];
    return {
      log: [
        first ? `${counted(sent.length, 'action')} went to the phone.` : 'No action went to the phone.',
        ...(first && !actions.some(hasEffect) ? ['None was approved or allowed by a rule.'] : []),
        ...told.map(sentenceOf),
      ],
      range: first && last && { fromSeq: first.parent ?? first.seq, toSeq: last.seq },
    };
  }

  private actions(fromSeq: number): AuditEntry[] {
    return this.log.range({ fromSeq }).filter((entry) => this.isStep(entry) && entry.kind === 'input');
  }
}

function hasEffect({ inputs, verdict, rule }: AuditEntry): boolean {
  return inputs > 0 && (verdict === 'approved' || (verdict === 'allowed' && rule !== undefined));
}

function sentenceOf(entry: AuditEntry): string {
  const status = statusOf(entry);
  const about = [placeOf(entry), stakesOf(entry)].filter(Boolean).join(': ');
  const decision = decisionOf(entry);
  const isSaid = decision && ['approved', 'applied', 'denied', 'blocked'].includes(status);
  const ending = [decision, !isSaid && STATUSES[status].label].filter(Boolean).join('. ');
  return `${entry.summary}${about && ` (${about})`}. ${ending}.`;
}
