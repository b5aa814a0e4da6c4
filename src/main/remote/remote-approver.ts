import type { EndedRequest, PageCard } from '../../preload/contract/remote.ts';
import type { Config } from '../policy/policy.ts';
import { Refusal } from '../refusal.ts';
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
  private ended: (EndedRequest & { isClosedYes?: boolean })[] = [];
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

  takes(kind: ApprovalRequest['kind']): boolean {
    return canBeDelegated(kind) && this.hasDevice();
  }

  async ask(prompt: Prompt): Promise<void> {
    const { request, status, decided } = prompt;
    this.open.set(request.id, prompt);
    decided.addEventListener('abort', () => this.noteEnd(prompt, outcomeElsewhere(prompt)));
    this.onRequest();
    await prompt.ended;
    const yes = this.ended.find(({ id, outcome }) => id === request.id && outcome.startsWith('Approved'));
    if (yes && status.state === 'denied') this.noteEnd(prompt, 'Approved, then denied at the desk');
    else if (yes) yes.isClosedYes = true;
  }

  /** Only the log knows whether a yes led to an input, so one that is spent or lost is told among the effects instead. */
  earlier(): EndedRequest[] {
    return this.ended.filter(({ isClosedYes }) => !isClosedYes);
  }

  cards(): PageCard[] {
    return [...this.open.values()].map(({ request, status: { agentWaiting, expiresAt } }) => {
      const { picture, ...card } = cardFor(request);
      return { ...card, pictureSize: picture?.size, state: 'pending', agentWaiting, expiresAt };
    });
  }

  /** Throws, with what became of it, unless the request can still be answered. */
  pending(id: string): Prompt {
    const prompt = this.open.get(id);
    // Timers stand still while a laptop sleeps.
    if (prompt && Date.now() >= prompt.status.expiresAt) this.noteEnd(prompt, 'Expired');
    else if (prompt) return prompt;
    const outcome = this.ended.find((each) => each.id === id)?.outcome;
    throw new HttpError(409, `That request is no longer open${outcome ? `. ${outcome}` : ''}.`);
  }

  answer(id: string, answer: Answer, device: string): void {
    const prompt = this.pending(id);
    if (answer.yes && !this.config.settings.policy.approvers.includes(this.name))
      throw new HttpError(403, 'policy.approvers does not list remote.');
    const outcome = `${answer.yes ? 'Approved' : 'Denied'} on ${curlyQuoted(device)}`;
    this.record(deviceAct(`${outcome}: ${cardFor(prompt.request).action}`, device), prompt.request.phone);
    if (answer.yes) this.yeses = [...this.yeses, { device, stopJob: prompt.stopJob }].slice(-MOST_YESES);
    prompt.answer(answer);
    this.noteEnd(prompt, outcome);
  }

  /** Ends each job that is running, or waiting to, on the word of a device that has been revoked. */
  takeBackYesesOf(revoked: string): void {
    const reason = new Refusal('approval_stale', 'The device that approved this was revoked.', 'Tell your user.');
    for (const { device, stopJob } of this.yeses) if (device === revoked) stopJob(reason);
  }

  private noteEnd({ request }: Prompt, outcome: string): void {
    const { id, action } = cardFor(request);
    this.open.delete(id);
    const others = this.ended.filter((each) => each.id !== id);
    this.ended = [{ id, action, outcome, time: Date.now() }, ...others].slice(0, MOST_ENDED);
  }
}

function outcomeElsewhere({ status: { state, expiresAt } }: Prompt): string {
  if (state === 'approved') return 'Approved elsewhere';
  if (state === 'denied') return 'Denied elsewhere';
  return Date.now() >= expiresAt - EXPIRY_SLACK_MS ? 'Expired' : 'Withdrawn';
}
