import type { EntryKind } from '../../../preload/contract/audit.ts';
import { Step } from '../../audit/open-entry.ts';
import type { Redactor } from '../../policy/redactor.ts';
import { asRefusal, type Refusal, type RefusalCode } from '../../refusal.ts';
import { digestOf } from '../../screen/identity.ts';
import { bare } from '../../screen/text.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { Action } from '../input/action.ts';
import { Acting, type ActionResult, type Memory } from '../input/input-context.ts';
import type { Route } from '../input/sender.ts';
import type { Observation } from '../observe/observer.ts';
import { Reading } from '../output/read-context.ts';
import type { Parts } from '../parts.ts';
import type { Run } from './job.ts';

/** A tool call as the audit log knows it. */
export interface ToolUse {
  tool: string;
  arguments: Record<string, unknown>;
  /** Stands in the log until a plan says something more exact. */
  summary: string;
}

export interface Report extends ActionResult {
  notes: string[];
  /** Whether any input may have reached the phone. */
  sent: boolean;
}

/** These say nothing about whether the agent is getting anywhere. */
const POLICY_REFUSALS: RefusalCode[] = [
  'action_rejected_by_policy',
  'action_requires_approval',
  'approval_stale',
  'app_not_allowed',
  'session_halted',
  'human_in_control',
];

export interface PerformerParts extends Parts {
  phone: string;
  route: Route;
  watchdog: Watchdog;
  memory: Memory;
  halt(reason: string): void;
}

/** Carries out the steps of one run, giving each its audit entry. */
export class Performer {
  private before: Observation | undefined;
  private seen: Action['seen'];
  /** While a flow runs, the screens that its steps have landed on. */
  private flowPath: string[] | undefined;

  constructor(
    private readonly parts: PerformerParts,
    readonly run: Run,
  ) {}

  get redactor(): Redactor {
    return this.parts.services.policy.redactor;
  }

  /** Records work that sends no input itself. */
  record<T>(use: ToolUse, kind: EntryKind, work: (step: Step) => Promise<T>): Promise<T> {
    const step = this.stepFor(use, kind);
    return step.around(() => work(step));
  }

  /**
   * A flow was written to go where it goes, so the automatic halts see it as a whole.
   * It lands where an earlier one did if it has the same inputs and passes through the same screens.
   */
  async asOneAction<T>(inputs: string[], work: () => Promise<{ passed: boolean; result: T }>): Promise<T> {
    const path: string[] = [];
    const count = (passed: boolean): void => {
      const landing = path.length > 0 ? [...path, ...inputs].join('\n') : undefined;
      const reason = !this.run.client.isTestRunner && this.parts.watchdog.recordAction(passed, landing);
      if (reason) this.parts.halt(reason);
    };
    this.flowPath = path;
    try {
      const { passed, result } = await work();
      count(passed);
      return result;
    } catch (error) {
      if (this.countsAsFailure(asRefusal(error))) count(false);
      throw error;
    }
  }

  read<T>(use: ToolUse, work: (reading: Reading) => Promise<T>): Promise<T> {
    const { parts, run } = this;
    this.seen = undefined;
    return this.record(use, 'read', async (step) => {
      const result = await work(new Reading(parts, run, parts.route.moving));
      const { last } = parts.observer;
      // A batch may end on a read, and still answers with its screen.
      this.seen = last && { observation: last, visit: run.visit };
      if (last) step.set({ app: last.screen.app, fingerprint: { before: parts.exit.fingerprint(last) } });
      return result;
    });
  }

  async act(
    use: ToolUse,
    work: (acting: Acting) => Promise<ActionResult>,
    progress = 'nothing is left half done',
  ): Promise<Report> {
    const { parts, run } = this;
    const sentBefore = run.sent;
    const action: Action = {
      run,
      step: this.stepFor(use, 'input'),
      progress,
      seen: this.seen,
      answered: new Set(),
      remarks: new Set(),
    };
    try {
      const stopped = parts.control.refusal();
      if (stopped) throw stopped;
      const verdict = await work(new Acting(parts, parts.route, action, parts.memory));
      const landing = await this.conclude(action);
      const sent = run.sent > sentBefore;
      action.step.finish({
        outcome: verdict.outcome,
        summary: (sent && (verdict.summary ?? action.pastSentence)) || action.step.entry.summary,
      });
      if (!verdict.harmless) this.watch(action, verdict.outcome === 'applied', landing);
      return { ...verdict, sent, notes: [...(verdict.notes ?? []), ...action.remarks] };
    } catch (error) {
      const refusal = asRefusal(error);
      await this.conclude(action);
      action.step.fail(refusal, action.unverified);
      if (this.countsAsFailure(refusal)) this.watch(action, false, undefined);
      throw refusal;
    }
  }

  /** The screen as the run left it, starting with `snapshot=`; nothing if it could not be read. */
  screenText(whole: boolean): string | undefined {
    const { exit, observer } = this.parts;
    const screen = this.seen?.observation.screen;
    if (!screen) return undefined;
    if (!exit.allows(screen)) {
      return `app=${bare(screen.app ?? 'unknown')}\nnotice: app_not_allowed, so its screen is withheld. Press home or launch an allowed app.`;
    }
    const { id } = this.run.client;
    const scene = exit.scene(screen);
    const text = whole || !this.before ? exit.show(id, scene) : exit.showChange(id, this.before.screen, scene);
    const gaveUp = observer.trees.hasGivenUpOn(screen.app);
    return gaveUp
      ? `${text}\nnotice: two reads failed in this app, so actions no longer read its tree. phone_elements tries again.`
      : text;
  }

  /** Fingerprints the screen that the action ended on and stores its pictures. */
  private async conclude(action: Action): Promise<string | undefined> {
    const { exit, pictures } = this.parts;
    const { first, step, seen, covert } = action;
    this.seen = seen;
    this.before ??= first?.observation ?? seen?.observation;
    if (!first || step.seq === undefined) return undefined;
    if (!covert) pictures.store(step.seq, 'before', first.capture);
    const after = action.unverified ? undefined : seen?.observation;
    if (!after) return undefined;
    if (after.stillChanging) action.remarks.add('The screen is still changing.');
    if (!covert) pictures.store(step.seq, 'after', await pictures.capture(after, this.run.signal));
    const onlyPixelsTell = digestOf(after.screen) === digestOf(first.observation.screen);
    const landing = exit.fingerprint(after, onlyPixelsTell || undefined);
    step.set({ fingerprint: { ...step.entry.fingerprint, after: landing } });
    return landing;
  }

  private countsAsFailure({ code }: Refusal): boolean {
    return !POLICY_REFUSALS.includes(code) && !this.run.isAbandoned;
  }

  private watch(action: Action, worked: boolean, landing: string | undefined): void {
    if (landing) this.flowPath?.push(landing);
    const reason = !this.flowPath && this.parts.watchdog.recordAction(worked, landing);
    if (!reason) return;
    this.parts.halt(reason);
    action.remarks.add(`Tapwarden halted this phone. ${reason} Only a person can resume.`);
  }

  private stepFor(use: ToolUse, kind: EntryKind): Step {
    return new Step(this.parts.services, {
      ...use,
      kind,
      phone: this.parts.phone,
      actor: this.run.client.name,
      actorKind: 'agent',
    });
  }
}
