import { intersection, sameRect } from '../../../preload/contract/geometry.ts';
import type { Touch } from '../../../preload/contract/phone.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { Delivery, DriverInput } from '../../driver/driver.ts';
import { CommandError } from '../../driver/errors.ts';
import { fromCorner, type Input } from '../../driver/input.ts';
import type { Config } from '../../policy/policy.ts';
import type { TypedSecrets } from '../../policy/typed-secrets.ts';
import { asRefusal, type Refusal } from '../../refusal.ts';
import { reportedRectOf } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { monotonicNow, until } from '../../waiting.ts';
import type { Access } from '../access/access.ts';
import type { AllAgents } from '../access/all-agents.ts';
import type { Health } from '../observe/health.ts';
import type { Observer } from '../observe/observer.ts';
import type { BriefTaps } from './brief-taps.ts';
import type { JudgedPlan } from './judge.ts';
import { keysOf, touchOf } from './plan.ts';
import { focusLost } from './refusals.ts';
import { touchingOf } from './touching.ts';

/** What became of a plan's inputs. A failure is a value here, since what left before it still counts. */
export interface Sent {
  /** The log has the intent of at least one input. */
  hasStarted: boolean;
  /** At least one may have reached the phone. */
  hasLeft: boolean;
  /** Of the last input that was tried. */
  delivery: Delivery;
  failure?: Refusal;
}

/** The right to send one plan: by a yes, by a rule, or because nothing asks. */
export interface Permit {
  /** Called just before the first intent is committed. It throws if the right has ended. */
  claim(): void;
  /** Called once that intent is in the log. */
  spend(): void;
}

/** About as long as the question itself takes. */
const FOCUS_HOLDS_MS = 150;

const NOTHING_SENT: Sent = { hasStarted: false, hasLeft: false, delivery: { acknowledged: true } };

/** The third stage, and the only holder of the driver's input: it logs the intent of each input, then sends it once. */
export class Sender {
  /** An input has left and the phone has not answered yet. */
  inputInFlight = false;

  constructor(
    private readonly input: DriverInput,
    private readonly access: Pick<Access, 'assertAgentsMayAct'>,
    private readonly agents: Pick<AllAgents, 'sending' | 'emit'>,
    private readonly observer: Pick<
      Observer,
      'invalidate' | 'isUndisturbed' | 'focus' | 'drafts' | 'edits' | 'last' | 'trees'
    >,
    private readonly health: Pick<Health, 'explain'>,
    private readonly briefTaps: BriefTaps,
    private readonly config: Config,
    private readonly onTouch: (touch: Omit<Touch, 'phone'>) => void,
  ) {}

  private get secrets(): TypedSecrets {
    return this.config.policy.redactor.secrets;
  }

  assertMaySend(): void {
    this.access.assertAgentsMayAct();
  }

  async send(judged: JudgedPlan, entry: OpenEntry, permit: Permit, signal: AbortSignal): Promise<Sent> {
    const sent = await this.sendInTurn(judged, entry, permit, signal);
    const field = judged.plan.secret?.field;
    if (field && sent.hasLeft && (sent.failure || !sent.delivery.acknowledged))
      this.secrets.fields.markCutShort(field.anchor, judged.observation.screen.app);
    return sent;
  }

  private async sendInTurn(judged: JudgedPlan, entry: OpenEntry, permit: Permit, signal: AbortSignal): Promise<Sent> {
    const { plan } = judged;
    let sent = NOTHING_SENT;
    const { focus } = judged.observation;
    let focusId = focus?.id;
    for (const input of plan.inputs) {
      const isFirst = !sent.hasStarted;
      try {
        // What has come over a list must not take the rest of its drags.
        if (!isFirst && plan.navigation && !(await this.observer.isUndisturbed(judged.observation.screen, signal)))
          break;
        // A secret's keys are addressed to the focused element, so the phone itself checks the focus before each.
        const isFocusKnown = isFirst ? wasJustConfirmed(judged) : plan.secret && focusId;
        if (plan.needsFocus && !isFocusKnown) focusId = await this.confirmFocus(plan.needsFocus, focusId, signal);
        // No await may stand between these checks and the send, or a halt could slip in.
        // A listener that finds a key or a device revoked aborts the signal.
        this.agents.emit('beforeInput');
        signal.throwIfAborted();
        this.assertMaySend();
        if (isFirst) permit.claim();
        entry.commitIntent({ isSecret: plan.secret !== undefined });
      } catch (error) {
        return { ...sent, failure: asRefusal(error) };
      }
      if (isFirst) {
        permit.spend();
        const { screen } = judged.observation;
        this.observer.edits.expect(
          touchingOf(judged.plan, judged.concerns, screen, this.config.policy.gate.words.on(screen)),
          screen,
        );
        this.markFields(judged);
      }
      const touch = plan.covert ? undefined : touchOf([input]);
      if (touch) this.onTouch(touch);
      const addressed =
        plan.secret && input.type === 'keys' ? { ...input, into: focusId } : this.briefTaps.applyTo(input, judged);
      const latest = await this.agents.sending(() => this.deliver(addressed, judged.observation.screen, signal));
      sent = { ...latest, hasLeft: sent.hasLeft || latest.hasLeft };
      if (sent.failure || !sent.delivery.acknowledged) break;
    }
    return sent;
  }

  /** The owner's own input skips scope, gate and halt, but not the log. */
  async sendForOwner(input: Input, entry: OpenEntry | undefined, signal: AbortSignal): Promise<Delivery> {
    entry?.commitIntent();
    const { delivery, failure } = await this.deliver(input, this.observer.last?.screen, signal);
    if (failure) throw failure;
    return delivery;
  }

  /**
   * A field may grow as it fills, so once its rect has matched, it is known by the id that this returns.
   * For one that reports no focus there is no id, and it is enough that nothing beside it claims the focus.
   */
  private async confirmFocus(
    field: Row,
    knownId: string | undefined,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const focus = await this.observer.focus(signal);
    if (focus && (focus.id === knownId || field.nodes.some((node) => sameRect(reportedRectOf(node), focus.rect))))
      return focus.id;
    const shared = focus && intersection(focus.rect, field.rect);
    if (!field.focused && (!focus || (shared && sameRect(shared, field.rect)))) return undefined;
    throw focusLost();
  }

  /** Later reads need to know which fields hold a secret, and which were edited. */
  private markFields({ plan, edited, observation: { screen } }: JudgedPlan): void {
    const { drafts } = this.observer;
    const { secret } = plan;
    const keys = keysOf(plan);
    if (secret) this.secrets.remember(secret.value);
    else this.secrets.agentText.noteSent(plan.inputs);
    if (secret && keys && !secret.field?.focused) this.secrets.fields.markAll(screen);
    if (secret?.field) this.secrets.fields.mark(secret.field.anchor, screen, keys !== secret.value);
    for (const field of edited) {
      for (const node of field.nodes) this.secrets.markEdited(node, screen.app, keys);
      drafts.markEdited(field, screen);
    }
    const cleared = plan.inputs.some(({ type }) => type === 'clear') && plan.row;
    if (cleared) drafts.markCleared(screen.rows[cleared.position] ?? cleared, screen);
  }

  private async deliver(input: Input, screen: Screen | undefined, signal: AbortSignal): Promise<Sent> {
    let hasLeft = false;
    this.observer.trees.departures.expect(input, screen);
    this.observer.invalidate();
    try {
      const delivery = await this.input.send(fromCorner(input, screen?.window), signal, (left) => {
        hasLeft = left;
        this.inputInFlight = left;
      });
      return { hasStarted: true, hasLeft, delivery };
    } catch (error) {
      const failure = missedItsField(input, error)
        ? focusLost()
        : await this.explain(error, input.type === 'clipboard' && hasLeft, signal);
      return { hasStarted: true, hasLeft, delivery: { acknowledged: false }, failure };
    } finally {
      this.inputInFlight = false;
      this.observer.invalidate();
    }
  }

  private async explain(error: unknown, isInClipboardCall: boolean, signal: AbortSignal): Promise<Refusal> {
    if (!signal.aborted) return until(this.health.explain(error), signal).catch(asRefusal);
    const stop = asRefusal(signal.reason);
    // The clipboard is reached through WDA's own app. Nothing is sent after a stop, not even the way back.
    return isInClipboardCall
      ? stop.prefixed('The clipboard call was cut short, so WebDriverAgent’s own app may still be in front.')
      : stop;
  }
}

/** The phone has only now said that this field has the focus, and nothing is at stake in the keys. */
function wasJustConfirmed({ plan, concerns, observation: { focus } }: JudgedPlan): boolean {
  return focus !== undefined && monotonicNow() - focus.at < FOCUS_HOLDS_MS && !plan.secret && concerns.length === 0;
}

function missedItsField(input: Input, error: unknown): boolean {
  return input.type === 'keys' && error instanceof CommandError && error.error === 'stale element reference';
}
