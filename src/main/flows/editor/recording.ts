import type { FlowRecording } from '../../../preload/contract/flow.ts';
import type { Gesture } from '../../../preload/contract/payloads.ts';
import type { PhoneSession } from '../../session/session.ts';
import { emptyFlow, outlineOf, withAdditions } from '../editing.ts';
import { alertStep, readGesture, type SeenStep, secretStep } from '../gesture-reading.ts';
import { literal, mapTexts } from '../inputs.ts';
import type { Names } from '../names.ts';
import { Recorder } from '../recorder.ts';
import type { RunEnd } from '../tools/run-to-end.ts';
import { explainEnd } from './run-explanation.ts';
import type { OwnersHost } from './run-for-owner.ts';
import { runForOwner } from './run-for-owner.ts';

const BLIND_ERASING =
  'This step presses Backspace on whatever the field then holds. To replace the text, switch on “Clear the field first”.';

type OwnStep = { secret: string } | { alertButton: string };

/** One stretch of recording: it performs what the person does on one phone, and adds the steps to a flow's source. */
export class Recording {
  private readonly recorder = new Recorder();
  private readonly opened = new Set<unknown>();
  private notice: string | undefined;
  private written: string;
  private underWay = 0;

  constructor(
    private readonly host: OwnersHost,
    readonly session: PhoneSession,
    private base: string,
    private readonly names: Names,
    private readonly onSource: (source: string, replaced: string) => void,
  ) {
    this.written = base;
  }

  view(): FlowRecording {
    const { identity, owner } = this.session;
    return { phone: identity.name, notice: this.notice, alertButtons: owner.view.lastSeenByAgents()?.alert?.buttons };
  }

  /** A step is written only once its effect has been read, which takes a slow phone seconds. */
  get isMidStep(): boolean {
    return this.underWay > 0;
  }

  /** The person edited the flow, steps recorded so far and all. */
  continueFrom(source: string): void {
    this.base = source;
    this.written = source;
    this.recorder.cut();
  }

  perform(gesture: Gesture): Promise<void> {
    return this.counted(this.recordGesture(gesture));
  }

  /** What the mirror cannot do: type a stored secret, or answer an alert that ignores touches. */
  performStep(what: OwnStep): Promise<void> {
    return this.counted(this.recordStep(what));
  }

  private counted(work: Promise<void>): Promise<void> {
    this.underWay += 1;
    return work.finally(() => {
      this.underWay -= 1;
    });
  }

  private async recordGesture(gesture: Gesture): Promise<void> {
    // Return may move the focus to a secure field, so each line is read on its own screen.
    const lines = gesture.type === 'keys' && gesture.text.match(/\n|[^\n]+/g)?.map((text) => ({ ...gesture, text }));
    const { view, input } = this.session.owner;
    for (const part of lines || [gesture]) {
      const seen = await view.around(() => input.perform(part));
      const { step, notice } = readGesture(part, seen);
      this.notice = notice;
      this.names.learnFrom(seen.before?.view);
      if (step?.appName) this.names.learn(String(step.args.app), step.appName);
      this.add(step?.tool === 'launch_app' ? await this.afreshTheFirstTime(step) : step, seen.before?.view.app);
    }
  }

  private async recordStep(what: OwnStep): Promise<void> {
    const screen = this.session.owner.view.lastSeenByAgents();
    const step = 'secret' in what ? secretStep(what.secret, screen) : alertStep(what.alertButton);
    const end = await this.runAlone(step);
    if (end.status !== 'passed') throw new Error(explainEnd(end));
    this.notice = undefined;
    this.add(step, screen?.app);
  }

  /** An app resumes wherever it was left. Restarting it now lets the recording begin where every run will. */
  private async afreshTheFirstTime(step: SeenStep): Promise<SeenStep> {
    if (this.opened.has(step.args.app)) return step;
    this.opened.add(step.args.app);
    const afresh = { ...step, args: { ...step.args, fresh: true } };
    const end = await this.runAlone(afresh);
    if (end.status !== 'passed')
      this.notice = `The app could not be restarted now, but every run restarts it and begins on its first screen. ${explainEnd(end)}`;
    return afresh;
  }

  private runAlone({ tool, args }: SeenStep): Promise<RunEnd> {
    const source = withAdditions(emptyFlow('One step'), { steps: [{ [tool]: mapTexts(args, literal) }] });
    return runForOwner(this.host, this.session.identity.name, { source });
  }

  private add(step: SeenStep | undefined, app: string | undefined): void {
    const { base, recorder } = this;
    const { redactor } = this.session;
    if (step) recorder.add(step, app);
    if (recorder.erasesBlindly) this.notice = BLIND_ERASING;
    const additions = recorder.additions(outlineOf(base)?.takenNames ?? [], (text) => redactor.text(text));
    const source = withAdditions(base, additions);
    this.onSource(source, this.written);
    this.written = source;
  }
}
