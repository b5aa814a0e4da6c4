import type { Gesture } from '../../../preload/contract/phone.ts';
import { Step } from '../../audit/open-entry.ts';
import type { Input } from '../../driver/input.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import type { Screen } from '../../screen/screen.ts';
import { until } from '../../waiting.ts';
import type { ApprovalRequest } from '../approval/pending-request.ts';
import { curlyQuoted } from '../input/plan.ts';
import type { Run } from '../jobs/job.ts';
import type { PerformerParts, ToolUse } from '../jobs/job-context.ts';
import type { Runs } from '../jobs/job-queue.ts';
import { unseenAlertButtonAt } from './alert-touch.ts';
import { type Demonstration, demonstrate } from './demonstration.ts';
import { interpretGesture } from './gestures.ts';

/** Who did something that is no tool call. */
export interface Actor {
  actor: string;
  actorKind: 'agent' | 'person' | 'system';
}

export const THE_PERSON: Actor = { actor: 'person', actorKind: 'person' };
export const TAPWARDEN: Actor = { actor: 'tapwarden', actorKind: 'system' };

const PATIENCE_MS = 5000;

/** What is a person's to do: resume, take over, and touch the phone themselves. Agents can only ask for it. */
export class Person {
  private takeoverStep: Step | undefined;
  private handBackRequest: ApprovalRequest | undefined;

  constructor(
    private readonly parts: PerformerParts,
    private readonly runs: Runs,
    private readonly closed: AbortSignal,
  ) {}

  resume(approver: string): void {
    const { control, approvals, watchdog } = this.parts;
    if (!control.halt) return;
    watchdog.reset();
    control.setHalt(undefined);
    approvals.withdrawAll('resume');
    this.step({ tool: 'resume', arguments: {}, summary: 'Resumed' }, 'control').finish({ outcome: 'ok', approver });
  }

  takeOver(request?: { agent: string; reason: string }): void {
    const { control, approvals } = this.parts;
    if (control.takeover) return;
    control.setTakeover({ since: Date.now(), request });
    this.runs.stopDriving(control.humanInControl());
    approvals.withdrawAll('action');
    this.takeoverStep = this.step({ tool: 'take_over', arguments: {}, summary: 'Took over the phone' }, 'control');
    this.takeoverStep.note({});
  }

  handBack(): void {
    this.takeoverStep?.finish({ outcome: 'ok' });
    this.takeoverStep = undefined;
    this.handBackRequest?.close();
    this.parts.observer.invalidate();
    this.parts.control.setTakeover(undefined);
  }

  /** A take-over is one entry, so that the log does not even count a passcode's taps. */
  async perform(gesture: Gesture): Promise<Input> {
    const { route, control } = this.parts;
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const { input: touch, use } = interpretGesture(gesture);
    const button =
      gesture.type === 'tap' && (await unseenAlertButtonAt(this.parts, gesture.at, patience).catch(() => undefined));
    const input: Input = button ? { type: 'alert', button } : touch;
    const step = control.takeover ? undefined : this.step(use, 'input');
    try {
      const { acknowledged } = await route.performForPerson(
        input,
        step,
        this.closed,
        button ? AbortSignal.timeout(PATIENCE_MS) : patience,
      );
      step?.finish({ outcome: acknowledged ? 'ok' : 'unknown' });
      return input;
    } catch (error) {
      const failure = error instanceof DOMException && error.name === 'TimeoutError' ? droppedTouch() : error;
      step?.fail(asRefusal(failure));
      throw failure;
    }
  }

  /** Performs a gesture between two reads, for the recorder. */
  demonstrate(gesture: Gesture): Promise<Demonstration> {
    return demonstrate(this.parts, () => this.perform(gesture), this.closed);
  }

  /** The last read as an agent would get it, if one may. */
  lastSeen(): Screen | undefined {
    const { observer, exit } = this.parts;
    return observer.last && exit.allows(observer.last.screen) ? exit.scene(observer.last.screen).view : undefined;
  }

  /** Only a person's yes resumes, and it does so at once, whether or not the call still waits. */
  async askToResume(run: Run, reason: string | undefined): Promise<void> {
    const { control, approvals, phone, services } = this.parts;
    const { redactor } = services.policy;
    const agent = run.client.name;
    const consequence = 'Agents will be able to act on this phone again.';
    const why = reason ? `\nThe agent’s own text: ${curlyQuoted(redactor.text(reason), 300)}` : '';
    approvals.withdrawAll('resume');
    const request = approvals.open(run, {
      card: {
        kind: 'resume',
        phone,
        agent,
        action: 'Lift the halt',
        agentText: reason && redactor.secrets.scrub(reason),
        consequence,
        destructive: false,
      },
      question: `${curlyQuoted(agent)} asks to lift the halt on the phone ${curlyQuoted(phone)}.${why}\n${consequence}`,
      onAnswer: ({ yes }, approver) => yes && this.resume(approver),
    });
    await approvals.awaitAnswer(run, request, "Resuming needs a person's approval.").finally(() => request.close());
    if (request.state === 'denied')
      throw declined('The person chose to keep the halt.', request.note && redactor.text(request.note));
    const stillHalted = control.halt && control.refusal();
    if (stillHalted) throw stillHalted;
  }

  /** The person takes over until they hand back: in the window, or without one, by answering an approver. */
  async askForHelp(run: Run, reason: string): Promise<void> {
    const { control, approvals, services } = this.parts;
    const agent = run.client.name;
    const safeReason = services.policy.redactor.text(reason);
    if (!services.hasWindow && !approvals.canAsk(run)) {
      throw new Refusal(
        'not_supported',
        'There is nobody to ask.',
        'Tell your user yourself. The owner can open the window or change policy.approvers.',
      );
    }
    this.takeOver({ agent, reason: safeReason });
    if (services.hasWindow) {
      while (control.takeover) {
        await until(control.whenHandedBack, AbortSignal.timeout(250)).catch(() => undefined);
        if (control.takeover) await run.checkpoint('the person still has the phone');
      }
      return;
    }
    // A question that expires is no answer: the person may still be at the phone, so it is put again.
    while (control.takeover) {
      const request = this.handBackRequest?.isOpen ? this.handBackRequest : this.askToHandBack(run, safeReason);
      [this.handBackRequest, run.request] = [request, request];
      await approvals.awaitAnswer(run, request, 'The person has the phone.');
      if (request.state === 'denied') throw declined('The person declined to help.');
    }
  }

  private askToHandBack(run: Run, safeReason: string): ApprovalRequest {
    const { approvals, phone } = this.parts;
    const agent = run.client.name;
    return approvals.open(run, {
      card: {
        kind: 'resume',
        phone,
        agent,
        action: 'Hand the phone back',
        consequence: 'Agents will see it again.',
        destructive: false,
      },
      question: `${curlyQuoted(agent)} needs you at the phone ${curlyQuoted(phone)}, and says: ${curlyQuoted(safeReason, 300)}\nAnswer yes when you are done.`,
      standing: true,
      onAnswer: () => this.handBack(),
    });
  }

  private step(use: ToolUse, kind: 'input' | 'control'): Step {
    return new Step(this.parts.services, { ...use, ...THE_PERSON, kind, phone: this.parts.phone });
  }
}

function droppedTouch(): Refusal {
  return new Refusal('timeout', 'The phone was busy, so your touch was dropped.', 'Try again.');
}

function declined(message: string, note?: string): Refusal {
  return new Refusal('action_rejected_by_policy', message, 'Stop and tell your user.', { note });
}
