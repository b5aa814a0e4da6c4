import type { FlowDraft, FlowRun, StepState, StepView } from '../../../preload/contract/flow.ts';
import type { FlowReport } from '../report.ts';
import type { RunEnd } from '../tools/run-to-end.ts';
import type { OpenFlow } from './open-flow.ts';
import { explainEnd } from './run-explanation.ts';
import { isWithin } from './step-ids.ts';

const MOST_PICTURES = 8;
const CLEANED_UP = 'Its clean-up has changed the screen since, so it cannot go on from there. Run it again.';
const EARLIER_CHANGED = 'The steps before that one have changed, so it cannot go on from there. Run it again.';

/** A top-level step, with all that is inside it or that it includes as `content`. */
interface WholeStep extends Pick<StepView, 'id' | 'path' | 'isFinal'> {
  content: string;
}

/** One run from the window. The flow may change under it, so it remembers the steps that it ran. */
export class WindowRun {
  private readonly run: Omit<FlowRun, 'key'>;
  private readonly ran: WholeStep[];
  private readonly source: string;
  private isCleanedUp = false;

  constructor(
    readonly flow: OpenFlow,
    draft: FlowDraft | undefined,
    from: number,
  ) {
    this.run = { from, step: from, path: `${from}`, states: {}, pictures: [], status: 'running' };
    this.ran = wholeSteps(draft?.steps);
    this.source = draft?.source ?? '';
  }

  noteStep(path: string, state: StepState): void {
    Object.assign(this.run, { states: { ...this.run.states, [path]: state } }, state === 'running' && placeOf(path));
  }

  /** Without an `end`, it broke off. */
  finish(end: RunEnd | undefined, wasStopped: boolean): void {
    const { status = 'stopped', outputs, reason, report } = end ?? {};
    const { failure } = report ?? {};
    this.isCleanedUp = failure?.isCleanedUp ?? false;
    const verdict =
      !end || (wasStopped && status !== 'passed') ? { status: 'stopped' } : { status, message: explainEnd(end) };
    Object.assign(
      this.run,
      { outputs, reason, pictures: picturesIn(report) },
      verdict,
      failure && placeOf(failure.path),
    );
  }

  /** Its marks stand beside the steps that still say what they said, wherever those now are. */
  view(open: FlowDraft | undefined): FlowRun {
    const { run, ran } = this;
    const { key, id } = this.flow;
    if (open?.id !== id) return { ...run, key };
    const now = wholeSteps(open.steps);
    const pathNow = (path: string, isFit: (step: WholeStep, was: WholeStep) => boolean): string | undefined => {
      const was = ran.find((step) => isWithin(path, step.path));
      const found = was && now.find((step) => isFit(step, was));
      return found && found.path + (found.content === was.content ? path.slice(was.path.length) : '');
    };
    const states = Object.entries(run.states).flatMap(([path, state]) => {
      const moved = pathNow(path, isSame);
      return moved ? [[moved, state]] : [];
    });
    const isOutdated = open.source !== this.source || now.some((step, at) => step.content !== ran[at]?.content);
    const path = run.path && pathNow(run.path, (step, was) => step.id === was.id);
    return {
      ...run,
      ...placeOf(path),
      key,
      states: Object.fromEntries(states),
      isOutdated,
      onward: this.onwardIn(now),
    };
  }

  /** It goes on only at a step before which everything, as it is now written, is behind it. */
  private onwardIn(now: WholeStep[]): FlowRun['onward'] {
    const { status, step, path } = this.run;
    const [behind, failed] = [this.ran.slice(0, step - 1), this.ran[step - 1]];
    if ((status !== 'failed' && status !== 'stopped') || path === undefined || !failed || failed.isFinal)
      return undefined;
    if (this.isCleanedUp) return { obstacle: CLEANED_UP };
    const at = now.findIndex((each) => !behind.some((was) => isSame(each, was)));
    if (now[at]?.id === failed.id) return { step: at + 1 };
    if (!behind.every(({ content }, place) => now[place]?.content === content)) return { obstacle: EARLIER_CHANGED };
    return now[behind.length]?.isFinal === false ? { step: behind.length + 1 } : undefined;
  }
}

const isSame = (step: WholeStep, was: WholeStep): boolean => step.id === was.id && step.content === was.content;

function wholeSteps(steps: StepView[] = []): WholeStep[] {
  return steps
    .filter(({ path }) => !path.includes('.'))
    .map(({ id, path, isFinal }) => {
      const parts = steps.filter((step) => isWithin(step.path, path));
      const said = parts.map((step) => [step.path.slice(path.length), step.tool, step.args, step.options]);
      return { id, path, isFinal, content: JSON.stringify(said) };
    });
}

function placeOf(path: string | undefined): Partial<FlowRun> {
  return path === undefined ? { path } : { path, step: Number.parseInt(path, 10) };
}

function picturesIn(report: FlowReport | undefined): FlowRun['pictures'] {
  const failure = report?.failure?.picture;
  const pictures = [...(failure ? [{ name: 'At the failure', picture: failure }] : []), ...(report?.screenshots ?? [])];
  return pictures.slice(0, MOST_PICTURES).map(({ name, picture }) => ({ name, jpeg: Buffer.from(picture, 'base64') }));
}
