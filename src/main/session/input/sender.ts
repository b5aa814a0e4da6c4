import type { Touch } from '../../../preload/contract/phone.ts';
import type { Step } from '../../audit/open-entry.ts';
import { HOME_SCREEN, type Input } from '../../driver/input.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { Lock, until } from '../../waiting.ts';
import type { Delivery, WdaInput } from '../../wda/input.ts';
import type { Grant, Question } from '../approval/action-approvals.ts';
import type { Observation } from '../observe/observer.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Parts } from '../parts.ts';
import type { Action, Outcome } from './action.ts';
import { type Move, touchOf } from './plan.ts';
import { isWayOut, type Prepared, Preparer } from './planner.ts';
import type { Finding, Witness } from './verifier.ts';

export interface Performed {
  outcome: Outcome;
  /** Absent when the screen could not be read, or may not be. */
  after?: Scene;
  clipboard?: string;
}

/** The one way from a plan to the phone. Nothing else holds the device's input. */
export class Route {
  /** An input has left and WDA has not answered yet. */
  inputInFlight = false;
  /** Held from reading the screen until the effect is verified, so that nothing comes between. */
  readonly moving = new Lock();

  private readonly preparer: Preparer;

  constructor(
    private readonly input: WdaInput,
    private readonly parts: Parts,
    private readonly onTouch: (touch: Omit<Touch, 'phone'>) => void,
  ) {
    this.preparer = new Preparer(parts);
  }

  async perform(action: Action, move: Move): Promise<Performed> {
    const { run } = action;
    let grant: Grant | undefined;
    try {
      for (;;) {
        if (grant && !this.parts.consent.holds(grant)) grant = undefined;
        try {
          await run.checkpoint(action.progress);
          const result = await this.moving.hold(run.signal, () => this.attempt(action, move, grant));
          if ('outcome' in result) return result;
          grant = await this.parts.consent.ask(action, result);
        } catch (error) {
          // A locked phone, a lost connection or a caller that left does not spend a yes.
          const refusal = asRefusal(error);
          const isPassing = refusal.code === 'not_drivable' || refusal.code === 'timeout';
          if (!isPassing || !grant?.request.isUsableYes()) throw error;
          await run.pause(refusal.with({ approval: 'kept for a repeat of this call' }));
        }
      }
    } finally {
      run.request?.close();
    }
  }

  /** The person's own input skips scope, gate and halt, but not the log. Past `patience` it is dropped, not sent late. */
  performForPerson(
    input: Input,
    step: Step | undefined,
    signal: AbortSignal,
    patience: AbortSignal,
  ): Promise<Delivery> {
    return this.moving.hold(patience, () => {
      step?.commitIntent({ inputs: 1 });
      return this.deliver(input, signal, () => undefined);
    });
  }

  private async attempt(action: Action, move: Move, grant: Grant | undefined): Promise<Performed | Question> {
    const prepared = await (grant
      ? this.preparer.lookAgain(action, move, grant)
      : this.preparer.prepare(action, move, false));
    const { observation, plan, stakes, edited } = prepared;
    const { gate, redactor } = this.parts.services.policy;
    if (grant && this.parts.consent.holds(grant)) {
      for (const { because } of grant.concerns) action.answered.add(because);
      return this.send(action, prepared, grant);
    }
    const { spotText, spotIsBlank, screen } = stakes;
    const editsSecret = edited.some(({ nodes }) => nodes.some((node) => redactor.secrets.isHeldBy(node, screen.app)));
    const [concern, ...others] = [
      ...gate.judge({ ...plan, spotText, spotIsBlank, editsSecret }, screen),
      ...this.parts.consent.caution(action.run.client.id, screen.app),
    ].filter(({ wholeCall, because }) => !(wholeCall && action.answered.has(because)));
    if (!concern) return this.send(action, prepared, undefined);
    return {
      plan,
      stakes,
      concerns: [concern, ...others],
      picture: await this.parts.pictures.forCard(observation, action.run.signal),
    };
  }

  private async send(action: Action, prepared: Prepared, grant: Grant | undefined): Promise<Performed> {
    const { run, step } = action;
    const { plan, observation } = prepared;
    const first = action.first ?? {
      observation,
      capture: plan.covert ? undefined : await this.parts.pictures.capture(observation, run.signal),
    };
    const mayLook = !plan.covert && this.parts.exit.allows(observation.screen);
    const witness = await this.parts.observer.witness(observation, mayLook, run.signal);
    const sentBefore = run.sent;
    let delivery: Delivery = { acknowledged: true };
    for (const [at, input] of plan.inputs.entries()) {
      await plan.guard?.(run.signal);
      // No await stands between these checks and the send.
      run.signal.throwIfAborted();
      const stopped = this.parts.control.refusal();
      if (stopped) throw stopped;
      if (at === 0 && grant && !this.parts.consent.holds(grant)) {
        throw new Refusal('approval_stale', 'The approval expired.', 'Repeat the call to ask again.');
      }
      const inputs = plan.uncounted && action.hasSentSecret ? step.entry.inputs : step.entry.inputs + 1;
      action.hasSentSecret ||= plan.uncounted;
      step.commitIntent({ inputs, verdict: step.entry.verdict ?? 'allowed' });
      if (at === 0) {
        grant?.request.close();
        plan.onSend?.();
        this.noteEdits(prepared);
        Object.assign(action, { first, covert: action.covert || plan.covert });
      }
      const touch = plan.covert ? undefined : touchOf([input]);
      if (touch) this.onTouch(touch);
      delivery = await this.deliver(input, run.signal, (left) => {
        run.sent = sentBefore + at + Number(left);
        action.unverified = run.sent > sentBefore;
      });
      if (!delivery.acknowledged) break;
    }
    return this.verify(action, prepared, delivery, witness);
  }

  private noteEdits({ observation: { screen }, plan, edited }: Prepared): void {
    const { observer, services } = this.parts;
    for (const node of edited.flatMap(({ nodes }) => nodes))
      services.policy.redactor.secrets.markEdited(node, screen.app);
    for (const field of edited) observer.drafts.markEdited(field, screen);
    const cleared = plan.inputs.some(({ type }) => type === 'clear') && plan.row;
    if (cleared) observer.drafts.markCleared(screen.rows[cleared.position] ?? cleared, screen);
  }

  private async deliver(input: Input, signal: AbortSignal, onTheWire: (left: boolean) => void): Promise<Delivery> {
    const { observer, health } = this.parts;
    observer.invalidate();
    try {
      return await this.input.send(input, signal, (left) => {
        this.inputInFlight = left;
        onTheWire(left);
      });
    } catch (error) {
      if (signal.aborted && input.type === 'clipboard' && this.inputInFlight) throw leftInRunner(signal.reason);
      signal.throwIfAborted();
      throw await until(health.explain(error), signal);
    } finally {
      this.inputInFlight = false;
      observer.invalidate();
    }
  }

  private async verify(
    action: Action,
    { observation: before, plan }: Prepared,
    delivery: Delivery,
    witness: Witness,
  ): Promise<Performed> {
    const { observer, exit } = this.parts;
    const { run, remarks } = action;
    action.seen = undefined;
    if (!delivery.acknowledged) remarks.add('The reply was lost. It may have happened, and it was not repeated.');
    let after: Observation;
    let finding: Finding;
    try {
      after = await observer.settle(before, run.signal);
      finding = await witness.finding(plan.inputs, after, run.signal);
    } catch (error) {
      if (run.isAbandoned) throw error;
      const { message, hint } = asRefusal(error);
      remarks.add(`The input was sent once, but the screen could not be read after it. ${message} ${hint}`);
      return { outcome: 'unknown' };
    }
    Object.assign(action, { seen: { observation: after, visit: run.visit }, unverified: false });
    const { app } = before.screen;
    if (after.screen.app !== app && app !== HOME_SCREEN && plan.leadsTo === undefined && !plan.inputs.every(isWayOut)) {
      remarks.add('Another app is in front now.');
    }
    const scene = exit.allows(after.screen) ? exit.scene(after.screen) : undefined;
    if (!delivery.acknowledged) return { outcome: 'unknown', after: scene };
    if (finding === 'unseen' || finding === 'blind')
      remarks.add('The tree did not change, and the picture could not show whether anything did.');
    if (finding === 'blind') return { outcome: 'unknown', after: scene, clipboard: delivery.clipboard };
    return { outcome: finding === 'changed' ? 'applied' : 'no_effect', after: scene, clipboard: delivery.clipboard };
  }
}

/** The clipboard is reached through WDA's own app. Nothing is sent after a stop, not even the way back. */
function leftInRunner(reason: unknown): Refusal {
  const { code, message, hint, details } = asRefusal(reason);
  const told = `The clipboard call was cut short, so WebDriverAgent’s own app may still be in front. ${message}`;
  return new Refusal(code, told, hint, details);
}
