import { randomUUID } from 'node:crypto';
import type { ApprovalView } from '../../../preload/contract/approval.ts';
import type { ApproverName } from '../../config/settings.ts';
import { deferred } from '../../waiting.ts';
import { randomToken } from '../jobs/call.ts';
import type { Answer, Approver } from './approver.ts';

const UNANSWERED_MS = 10 * 60_000;
const UNSPENT_MS = 5 * 60_000;

export type Card = Omit<ApprovalView, 'id' | 'state' | 'agentWaiting' | 'expiresAt'>;

export interface RequestSpec {
  /** For the window: the owner's eyes only. */
  card: Card;
  /** For every other approver: redacted. */
  question: string;
  /** Nothing but an answer settles it, so a halt or a resume does not withdraw it. */
  standing?: boolean;
  onAnswer(answer: Answer, approver: ApproverName): void;
}

/** One question to a person. Its first explicit answer is final, and a yes is spent once. */
export class ApprovalRequest {
  /** The window's name for it. An agent never learns this, only the signature. */
  readonly id = randomUUID();
  readonly signature = randomToken(16);
  state: 'pending' | 'approved' | 'denied' | 'closed' = 'pending';
  note: string | undefined;
  private agentWaiting = false;
  private expiresAt = 0;
  private expiry: NodeJS.Timeout | undefined;
  private readonly asking = new Set<ApproverName>();
  private readonly decided = new AbortController();
  private changed = deferred<void>();

  constructor(
    private readonly spec: RequestSpec,
    private readonly onChange: () => void,
  ) {
    this.expireIn(UNANSWERED_MS);
  }

  get kind(): Card['kind'] {
    return this.spec.card.kind;
  }

  get isStanding(): boolean {
    return this.spec.standing === true;
  }

  get isOpen(): boolean {
    return this.state === 'pending' || this.state === 'approved';
  }

  /** Whether anyone is looking at the question now. */
  get isBeingAsked(): boolean {
    return this.asking.size > 0;
  }

  /** Resolves at the next answer, withdrawal or approver that gives up. */
  get nextChange(): Promise<void> {
    return this.changed.promise;
  }

  view(): ApprovalView {
    const { id, agentWaiting, expiresAt } = this;
    return {
      ...this.spec.card,
      id,
      agentWaiting,
      expiresAt,
      state: this.state === 'approved' ? 'approved' : 'pending',
    };
  }

  showInWindow(): void {
    this.asking.add('console');
  }

  ask(approver: Approver): void {
    if (this.state !== 'pending' || this.asking.has(approver.name)) return;
    this.asking.add(approver.name);
    const heard = (answer?: Answer): void => {
      this.asking.delete(approver.name);
      if (answer && !(answer.maybeUnseen && this.isBeingAsked)) this.answer(answer, approver.name);
      else this.announce();
    };
    approver.ask(this.spec.question, this.decided.signal).then(heard, () => heard());
  }

  /** A person may still take back a yes that has not been spent. */
  answer(answer: Answer, approver: ApproverName): void {
    const takesBack = this.state === 'approved' && !answer.yes && approver === 'console';
    if (this.state !== 'pending' && !takesBack) return;
    this.state = answer.yes ? 'approved' : 'denied';
    this.note = answer.note;
    this.expireIn(UNSPENT_MS);
    this.spec.onAnswer(answer, approver);
    this.announce();
  }

  setAgentWaiting(waiting: boolean): void {
    this.agentWaiting = waiting;
    this.onChange();
  }

  /** Spent, withdrawn or expired. A no stays a no. */
  close(): void {
    clearTimeout(this.expiry);
    if (!this.isOpen) return;
    this.state = 'closed';
    this.announce();
  }

  /** Timers stand still while a laptop sleeps, so the clock is asked as well. */
  isUsableYes(): boolean {
    if (Date.now() >= this.expiresAt) this.close();
    return this.state === 'approved';
  }

  private expireIn(ms: number): void {
    clearTimeout(this.expiry);
    this.expiresAt = Date.now() + ms;
    this.expiry = setTimeout(() => this.close(), ms).unref();
  }

  private announce(): void {
    if (this.state !== 'pending') this.decided.abort();
    this.changed.resolve();
    this.changed = deferred();
    this.onChange();
  }
}
