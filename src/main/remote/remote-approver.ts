import { recipientOf } from '../../preload/contract/recipients.ts';
import type { EndedRequest, PageCard } from '../../preload/contract/remote.ts';
import type { Config } from '../policy/policy.ts';
import { Refusal } from '../refusal.ts';
import { effectLine } from '../report/report.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { Answer, Approver, Prompt } from '../session/approval/approver.ts';
import { cardFor } from '../session/approval/card.ts';
import { type ApprovalRequest, canBeDelegated } from '../session/approval/request.ts';
import { deviceAct, type RecordAct } from './device-log.ts';
import { HttpError } from './http-error.ts';

const MOST_ENDED = 5;
const MOST_YESES = 100;
/** A timer may fire a little before the date says that it should. */
const EXPIRY_SLACK_MS = 1000;

/** The paired devices as one approver. It keeps the open requests, and what became of the last few. */
export class RemoteApprover implements Approver {
  readonly name = 'remote';
  readonly showsPictures = true;
  readonly takesYesBack = true;
  private ended: (EndedRequest & { isYes: boolean })[] = [];
  private readonly open = new Map<string, Prompt>();
  private yeses: ({ device: string } & Pick<Prompt, 'stopJob'>)[] = [];

  constructor(
    private readonly config: Config,
    private readonly hasDevice: () => boolean,
    private readonly onRequest: () => void,
    private readonly record: RecordAct,
  ) {}

  get requestLifeMs(): number {
    return this.config.settings.remote.request_wait_min * 60_000;
  }

  get hasGivenYes(): boolean {
    return this.yeses.length > 0;
  }

  takes(kind: ApprovalRequest['kind']): boolean {
    return canBeDelegated(kind) && this.hasDevice();
  }

  async ask(prompt: Prompt): Promise<void> {
    const { request, status, decided } = prompt;
    this.open.set(request.id, prompt);
    decided.addEventListener('abort', () => this.note(prompt, outcomeElsewhere(prompt)));
    this.onRequest();
    await prompt.ended;
    this.open.delete(request.id);
    const yes = this.ended.find(({ id, isYes }) => id === request.id && isYes);
    if (yes && status.state === 'denied') this.note(prompt, 'Approved, then denied at the desk');
  }

  /**
   * A yes is not among them. Until it is spent it has its card, and then it is told among the effects,
   * since only the log knows whether it led to an input.
   */
  earlier(): EndedRequest[] {
    return this.ended.flatMap(({ isYes, ...request }) => (isYes ? [] : request));
  }

  shows(id: string): boolean {
    return this.open.has(id);
  }

  cards(): PageCard[] {
    return [...this.open.values()].flatMap(({ request, status: { state, agentWaiting, expiresAt } }) => {
      if (state !== 'pending' && state !== 'approved') return [];
      const { picture, ...card } = cardFor(request);
      return { ...card, pictureSize: picture?.size, state, agentWaiting, expiresAt };
    });
  }

  /** Throws, with what became of it, unless the request has a card. */
  shown(id: string): Prompt {
    const prompt = this.open.get(id);
    // Timers stand still while a laptop sleeps.
    if (prompt && Date.now() >= prompt.status.expiresAt) {
      this.open.delete(id);
      if (prompt.status.state === 'pending') this.note(prompt, 'Expired');
    } else if (prompt) return prompt;
    throw this.noLongerOpen(id);
  }

  /** Throws unless the request has had no answer yet. */
  pending(id: string): Prompt {
    const prompt = this.shown(id);
    if (prompt.status.state !== 'pending') throw this.noLongerOpen(id);
    return prompt;
  }

  /** A no also takes back a yes that has not been spent. */
  answer(id: string, answer: Answer, device: string): void {
    const prompt = answer.yes ? this.pending(id) : this.shown(id);
    if (answer.yes && !this.config.settings.policy.approvers.includes(this.name))
      throw new HttpError(403, 'policy.approvers does not list remote.');
    const verb = answer.yes ? 'Approved' : prompt.status.state === 'approved' ? 'Taken back' : 'Denied';
    const outcome = `${verb} on ${curlyQuoted(device)}`;
    this.record(deviceAct(`${outcome}: ${cardFor(prompt.request).action}`, device), prompt.request.phone);
    if (answer.yes) this.yeses = [...this.yeses, { device, stopJob: prompt.stopJob }].slice(-MOST_YESES);
    prompt.answer(answer);
    this.note(prompt, outcome);
  }

  /** Ends each job that is running, or waiting to, on the word of a device that has been revoked. */
  takeBackYesesOf(revoked: string): void {
    const reason = new Refusal('approval_stale', 'The device that approved this was revoked.', 'Tell your user.');
    for (const { device, stopJob } of this.yeses) if (device === revoked) stopJob(reason);
  }

  private noLongerOpen(id: string): HttpError {
    const outcome = this.ended.find((each) => each.id === id)?.outcome;
    return new HttpError(409, `That request is no longer open${outcome ? `. ${outcome}` : ''}.`);
  }

  private note({ request, status }: Prompt, outcome: string): void {
    const { id } = request;
    const others = this.ended.filter((each) => each.id !== id);
    const latest = { id, action: summaryOf(request), outcome, time: Date.now(), isYes: status.state === 'approved' };
    this.ended = [latest, ...others].slice(0, MOST_ENDED);
  }
}

/** Enough to tell it from the others: where, for whom, and with what. */
function summaryOf(request: ApprovalRequest): string {
  const card = cardFor(request);
  const { action, app, appName, site, screenTitle: title, subject, draft, agentText, price: amount } = card;
  const recipient = recipientOf(card);
  return effectLine({ action, app, appName, site, title, recipient, subject, text: draft ?? agentText, amount });
}

function outcomeElsewhere({ status: { state, expiresAt } }: Prompt): string {
  if (state === 'approved') return 'Approved elsewhere';
  if (state === 'denied') return 'Denied elsewhere';
  return Date.now() >= expiresAt - EXPIRY_SLACK_MS ? 'Expired' : 'Withdrawn';
}
