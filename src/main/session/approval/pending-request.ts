import type { ApproverName } from '../../config/settings.ts';
import type { Redactor } from '../../policy/redactor.ts';
import { Age, deferred } from '../../waiting.ts';
import type { Answer, Approver, Prompt, RequestStatus } from './approver.ts';
import type { ApprovalRequest } from './request.ts';
import { forOwner, redacted } from './request.ts';

const UNANSWERED_MS = 10 * 60_000;
const UNSPENT_MS = 5 * 60_000;

export type OnAnswer = (answer: Answer, approver: ApproverName) => void;

/** The life of one request. Its first explicit answer is final, and a yes is spent once. */
export class PendingRequest implements RequestStatus {
  state: RequestStatus['state'] = 'pending';
  agentWaiting = false;
  expiresAt = 0;
  note: string | undefined;
  private expiry: NodeJS.Timeout | undefined;
  private life = { age: new Age(), ms: 0 };
  private readonly asking = new Set<ApproverName>();
  private readonly decided = new AbortController();
  private readonly ended = deferred<void>();
  private changed = deferred<void>();

  constructor(
    readonly request: ApprovalRequest,
    private readonly isListed: (approver: ApproverName) => boolean,
    private readonly onAnswer: OnAnswer,
    private readonly onChange: () => void,
    lifeMs = 0,
    private readonly onRevoked?: () => void,
  ) {
    this.expireIn(Math.max(UNANSWERED_MS, lifeMs));
  }

  isPending(): boolean {
    return this.state === 'pending';
  }

  get isOpen(): boolean {
    return this.state === 'pending' || this.state === 'approved';
  }

  /** Resolves at the next answer, withdrawal or approver that gives up. */
  get nextChange(): Promise<void> {
    return this.changed.promise;
  }

  /** Whether anyone who could say yes is looking at the request now. */
  isBeingAsked(besides?: ApproverName): boolean {
    return [...this.asking].some((name) => name !== besides && this.isListed(name));
  }

  ask(approver: Approver, redactor: Redactor, stopJob: Prompt['stopJob']): void {
    if (this.state !== 'pending' || this.asking.has(approver.name)) return;
    this.asking.add(approver.name);
    const stopped = (): void => {
      this.asking.delete(approver.name);
      this.announce();
    };
    approver
      .ask({
        request: (approver.isOwnersScreen ? forOwner : redacted)(this.request, redactor),
        status: this,
        decided: this.decided.signal,
        ended: this.ended.promise,
        answer: (answer) => this.answer(answer, approver),
        stopJob: (reason) => {
          this.onRevoked?.();
          stopJob(reason);
        },
      })
      .then(stopped, stopped);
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

  /** Timers stand still while a laptop sleeps, so its age is asked as well. */
  isUsableYes(): boolean {
    if (this.life.age.ms >= this.life.ms) this.close();
    return this.state === 'approved';
  }

  private answer(answer: Answer, { name, takesYesBack }: Approver): void {
    if (answer.yes && !this.isListed(name)) throw new Error(`policy.approvers does not list the ${name}.`);
    if (answer.maybeUnseen && this.isBeingAsked(name)) return;
    const undoesYes = this.state === 'approved' && !answer.yes && takesYesBack;
    if (this.state !== 'pending' && !undoesYes) return;
    this.state = answer.yes ? 'approved' : 'denied';
    this.note = answer.note;
    this.expireIn(UNSPENT_MS);
    this.onAnswer(answer, name);
    this.announce();
  }

  private expireIn(ms: number): void {
    clearTimeout(this.expiry);
    this.life = { age: new Age(), ms };
    this.expiresAt = Date.now() + ms;
    this.expiry = setTimeout(() => this.close(), ms).unref();
  }

  private announce(): void {
    if (this.state !== 'pending') this.decided.abort();
    if (!this.isOpen) this.ended.resolve();
    this.changed.resolve();
    this.changed = deferred();
    this.onChange();
  }
}
