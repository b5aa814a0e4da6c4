import type { GoalEnd } from '../../preload/contract/agent.ts';
import { counted, forOwner } from '../../preload/contract/entry-wording.ts';
import { hasTrait } from '../../preload/contract/refusal-codes.ts';
import { messageOf } from '../refusal.ts';
import { unwrapped } from '../tools/more.ts';
import { type CallTool, callPatiently } from '../tools/patient-call.ts';
import type { ToolReply } from '../tools/reply.ts';
import type { GoalLog } from './goal-log.ts';
import { GoalTask } from './goal-task.ts';
import { type CallResult, History } from './history.ts';
import type { ToolCall } from './model.ts';
import { type ModelChoice, withoutKey } from './model-choice.ts';
import { ModelFailure } from './model-failure.ts';
import {
  ASK_OWNER,
  FINISH,
  finishArguments,
  questionArguments,
  REMINDER,
  TOO_LONG,
  withoutReserved,
} from './prompt.ts';
import { type TurnListener, Turns } from './turns.ts';

const MOST_IDLE_TURNS = 3;
const WAITING = 'Waiting for your answer to a request.';
const SKIPPED = 'Not run, because of how an earlier call in this turn ended.';
const CUT_SHORT = 'Stopped while under way. It may have happened: read the screen before you repeat it.';

export interface Listener extends TurnListener {
  /** The turn is whole, and its calls are about to run. */
  onTurn(text: string): void;
  /** A notice has stopped being true. */
  onNoticeOver?(text: string): void;
}

export interface Ending extends Pick<GoalEnd, 'status' | 'text'> {
  /** The provider turned down the key, the model's name or the address. */
  isBadSettings?: boolean;
  /** Of the task that ended with it. */
  receipt?: string;
}

interface Answered extends CallResult {
  /** Later calls of the same turn were made in the belief that this one worked. */
  worked: boolean;
  /** The model's call could not be understood. */
  isInvalid?: boolean;
  ending?: Ending;
}

/** One goal and its follow-ups: the loop between a model and the phone's tools. */
export class Conversation {
  tokens = 0;
  private readonly history = new History();
  private readonly turns: Turns;
  private readonly task = new GoalTask();

  constructor(
    private readonly callTool: CallTool,
    private readonly log: GoalLog,
    private readonly listener: Listener,
  ) {
    this.turns = new Turns(this.history, listener);
  }

  /** Works until the model ends or asks, a budget is spent, or the signal aborts with a reason to show. */
  async send(text: string, model: ModelChoice, signal: AbortSignal): Promise<Ending> {
    this.log.markMessage();
    this.history.addPrompt(withoutKey(text, model));
    const ending = await this.loop(model, signal).catch((error: unknown): Ending => {
      if (signal.aborted) return { status: 'stopped', text: messageOf(signal.reason) };
      const isBadSettings = error instanceof ModelFailure && error.kind === 'settings';
      return { status: 'failed', text: messageOf(error), isBadSettings };
    });
    const status = ending.status === 'reached' && this.log.disputesSuccess() ? 'disputed' : ending.status;
    const receipt = status === 'question' ? undefined : await this.task.end(this.callTool);
    return { ...ending, status, receipt, text: withoutKey(ending.text, model) };
  }

  private async loop(model: ModelChoice, signal: AbortSignal): Promise<Ending> {
    const tokenLimit = this.tokens + model.maxTokens;
    let idleTurns = 0;
    let unclaimed: string | undefined;
    for (let step = 0; step < model.maxSteps; step++) {
      if (this.tokens >= tokenLimit) return spent(counted(model.maxTokens, 'token'), 'agent.max_tokens');
      const turn = await this.turns.next(model, signal);
      this.tokens += turn.tokens;
      if (turn.isCut) {
        if (++idleTurns > MOST_IDLE_TURNS)
          return { status: 'failed', text: 'The model keeps running into its length limit.' };
        this.listener.onText('');
        this.listener.onNotice('The model’s answer was cut at its length limit. Nothing was sent.');
        this.history.addPrompt(TOO_LONG);
        continue;
      }
      this.listener.onTurn(withoutKey(turn.text, model));
      const results = await this.runCalls(turn.calls, model, signal);
      this.history.addTurn(turn, results);
      signal.throwIfAborted();
      const ending = results.find((result) => result.ending)?.ending;
      if (ending) return { ...ending, text: ending.text || turn.text || unclaimed || '' };

      if (turn.calls.length === 0 && unclaimed !== undefined) {
        this.listener.onNotice('The model ended without saying whether it reached the goal.');
        return { status: 'not_reached', text: unclaimed || turn.text || 'The model gave no answer.' };
      }
      unclaimed = turn.calls.length === 0 ? turn.text : undefined;
      if (unclaimed !== undefined) this.history.addPrompt(REMINDER);
      idleTurns = results[0]?.isInvalid ? idleTurns + 1 : 0;
      if (idleTurns > MOST_IDLE_TURNS) return { status: 'failed', text: 'The model keeps making invalid tool calls.' };
    }
    return spent(counted(model.maxSteps, 'step'), 'agent.max_steps');
  }

  /** In order. Every call gets a result, or the provider would refuse a follow-up. */
  private async runCalls(calls: ToolCall[], model: ModelChoice, signal: AbortSignal): Promise<Answered[]> {
    const results: Answered[] = [];
    for (const call of calls) {
      const goesOn = !signal.aborted && results.every(({ worked, ending }) => worked && !ending);
      const result = goesOn ? await this.run(call, signal) : { call, text: SKIPPED, worked: false };
      results.push({ ...result, text: withoutKey(result.text, model) });
    }
    return results;
  }

  private async run(call: ToolCall, signal: AbortSignal): Promise<Answered> {
    if (!call.args || call.name === FINISH.name || call.name === ASK_OWNER.name) return this.runOwn(call);
    const [name, args] = unwrapped(call.name, call.args);
    const refusal = this.task.refusalOf(name, args);
    if (refusal) return { call, text: refusal, worked: false };
    try {
      const reply = await callPatiently((more) => this.callTool(name, { ...withoutReserved(args), ...more }, signal), {
        signal,
        onWait: () => this.listener.onNotice(WAITING),
      }).finally(() => this.listener.onNoticeOver?.(WAITING));
      const { text, image } = reply;
      const plan = this.task.hear(name, args, reply);
      if (plan) this.listener.onNotice(plan);
      if (reply.isError) {
        const isInvalid = reply.fields.error === 'invalid_argument';
        return { call, text, worked: false, isInvalid, ending: endingOn(reply) ?? this.task.endingOn(reply) };
      }
      const { outcome = 'applied', snapshot, changes } = reply.fields;
      return { call, text, image, worked: outcome === 'applied', isWholeScreen: Boolean(snapshot) && !changes };
    } catch (error) {
      const text = `Tapwarden stopped answering: ${messageOf(error)}`;
      return { call, text: CUT_SHORT, worked: false, ending: { status: 'failed', text } };
    }
  }

  private runOwn(call: ToolCall): Answered {
    const finish = call.name === FINISH.name ? finishArguments.safeParse(call.args).data : undefined;
    const asked = call.name === ASK_OWNER.name ? questionArguments.safeParse(call.args).data : undefined;
    const ending: Ending | undefined = finish
      ? { status: finish.reached ? 'reached' : 'not_reached', text: finish.answer }
      : asked && { status: 'question', text: asked.question };
    if (ending) return { call, text: 'The person has been told.', worked: true, ending };
    this.listener.onNotice('The model made a malformed tool call. Nothing was sent.');
    const text = 'Nothing was done: the arguments must be one JSON object that fits the tool’s schema.';
    return { call, text, worked: false, isInvalid: true };
  }
}

function spent(budget: string, setting: string): Ending {
  return { status: 'not_reached', text: `The budget of ${budget} is spent (${setting}).` };
}

/** No further model turn could get past these. */
function endingOn({ fields: { error, status, message } }: ToolReply & { isError: true }): Ending | undefined {
  if (hasTrait(error, 'held')) return { status: 'stopped', text: forOwner(error, message) };
  if (error !== 'action_requires_approval') return undefined;
  const why = status === 'unanswered' ? 'The request expired without an answer.' : message;
  return { status: 'not_reached', text: why };
}
