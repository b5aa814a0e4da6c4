import { basename } from 'node:path';
import type { Flow, FlowStep } from '../../../preload/contract/flow.ts';
import { textsIn } from '../../../preload/contract/plain-data.ts';
import { asRefusal, invalid, Refusal } from '../../refusal.ts';
import type { TrustableRun } from '../../rules/pure/situation.ts';
import { ellipsize } from '../../screen/text.ts';
import type { FlowContext } from '../../session/contexts/job-context.ts';
import { parseArguments } from '../../tools/arguments.ts';
import { rowToRead } from '../../tools/read/read-value.ts';
import { Tally } from '../../tools/sequences/sequence.ts';
import { DONE, failed, type StepResult } from '../../tools/sequences/steps.ts';
import { selectorSchema } from '../../tools/targets/target.ts';
import { FLOW_LIMITS } from '../format.ts';
import type { LoadedFlow } from '../includes.ts';
import { filled, inputsUsedBy, inputValues } from '../inputs.ts';
import type { SourceLine } from '../report.ts';
import { allSteps, partsOf, type StepParts } from '../step-parts.ts';
import { gatherEvidence, takeScreenshot } from './evidence.ts';
import { assertNoEmptyCheck, checkCondition, type ReadyStep, readyStep } from './flow-steps.ts';
import { EarlyEnd, roundsOf, StepFailure, type StepPlace } from './step-failure.ts';

const LONGEST_OUTPUT = 2000;
const MOST_SCREENSHOTS = 100;

type Ending = StepFailure | EarlyEnd | undefined;

/** What the steps of one file share, and where in it they stand. */
interface Scope {
  loaded: LoadedFlow;
  /** Its inputs, and what its steps have read. */
  values: Map<string, string>;
  /** The path of the step that included the file. */
  entry: number[];
  includedBy: SourceLine[];
  /** The path, within the file, of the loop around these steps. */
  loop: number[];
  rounds: StepPlace['rounds'];
  /** They are inside an `optional` step. */
  isOptional: boolean;
}

/** Plays one run of a flow. It acts only through the job, so every step passes the gate. */
export class FlowPlayer {
  readonly tally: Tally;
  readonly outputs = new Map<string, string | null>();
  readonly screenshots: { name: string; jpeg: Uint8Array }[] = [];
  /** What its steps have typed and named. A trusted flow may send only that text, and only to a chat that it names. */
  readonly words: TrustableRun['words'] = { typed: [], named: [] };
  /** The paths of the steps that typed into a field which is known not to take a password. */
  readonly typedOpenly = new Set<string>();
  private stepsRun = 0;

  constructor(
    private readonly job: FlowContext,
    private readonly root: LoadedFlow,
    /** The root's inputs. What its steps read is added. */
    readonly values: Map<string, string>,
  ) {
    this.tally = new Tally(job);
  }

  /** Answers with what ended it before its last step, if anything did. */
  async play(from: number): Promise<Ending> {
    const place = { entry: [], includedBy: [], loop: [], rounds: [] };
    return endOf(this.playFile({ loaded: this.root, values: this.values, ...place, isOptional: false }, from));
  }

  private async playFile(scope: Scope, from = 1): Promise<void> {
    const { flow } = scope.loaded;
    const end = await endOf(this.playSteps(flow.steps, scope, from).then(() => this.readOutputs(scope)));
    const failure = end instanceof StepFailure ? end : undefined;
    if (failure && !this.mayGoOnAfter(failure)) throw failure;
    const { sends } = this.job;
    // A `stop` in `finally` ends only that, so it hides no failure.
    const last = await endOf(this.playSteps(allSteps(flow), scope, flow.steps.length + 1));
    const cleanUp = last instanceof StepFailure ? last : undefined;
    if (failure) failure.isCleanedUp ||= this.job.sends > sends;
    if (failure && !(cleanUp && isForgiven(failure, scope.isOptional))) {
      failure.cleanUp ??= cleanUp;
      throw failure;
    }
    const isStopped = end instanceof EarlyEnd && (!cleanUp || isForgiven(cleanUp, scope.isOptional));
    if (isStopped) throw end;
    if (cleanUp) throw cleanUp;
  }

  private async playSteps(steps: FlowStep[], scope: Scope, from = 1): Promise<void> {
    for (const [at, step] of [...steps.entries()].slice(from - 1))
      await this.playStep(partsOf(step), [...scope.loop, at + 1], scope);
  }

  private async playStep(written: StepParts, own: number[], scope: Scope): Promise<void> {
    const { job } = this;
    const { kind, args, options } = written;
    const path = [...scope.entry, ...own];
    const parts = { ...written, ...filled({ args, options }, scope.values) };
    const place = {
      ...placeIn(scope, own.join('.')),
      path,
      parts,
      written,
      isInFinally: (own[0] ?? 0) > scope.loaded.flow.steps.length,
    };
    const number = path.join('.');
    let isOptional = false;
    try {
      this.begin(place, scope.isOptional);
      await job.checkpoint(this.progress(path));
      job.reportStep(number, 'running');
      assertRead([args, options], scope);
      const step = readyStep(parts);
      const { when, optional = false } = step.options;
      isOptional = optional;
      if (optional) this.begin(place, true);
      if (when && !(await checkCondition(when, job))) return this.skip(number, kind, []);
      await this.perform(step, place, { ...scope, isOptional: scope.isOptional || optional }, own);
      job.reportStep(number, 'passed');
    } catch (error) {
      if (error instanceof EarlyEnd) {
        job.reportStep(number, 'passed');
        throw error;
      }
      const failure = error instanceof StepFailure ? error : new StepFailure(place, asRefusal(error));
      if (isForgiven(failure, isOptional))
        return this.skip(number, kind, ['Its target is missing, and it is optional.']);
      job.reportStep(number, isForgiven(failure, scope.isOptional) ? 'skipped' : 'failed');
      throw failure.place === place ? await this.documented(failure, scope) : failure;
    }
  }

  private async perform(
    step: ReadyStep,
    place: StepPlace & { path: number[] },
    scope: Scope,
    own: number[],
  ): Promise<void> {
    const { path, parts } = place;
    if (step.type === 'stop') throw new EarlyEnd(this.job.redact(step.reason));
    if (step.type === 'repeat') return this.repeat(step, place, { ...scope, loop: own });
    if (step.type === 'flow') {
      const loaded = scope.loaded.includes.get(step.file);
      if (!loaded) throw invalid('That file was not loaded with the flow.');
      const includedBy = [{ file: place.file, line: place.line }, ...scope.includedBy];
      const values = inputValues(loaded.flow, step.inputs ?? {});
      return this.playFile({ ...scope, loaded, values, entry: path, includedBy, loop: [] });
    }
    if (++this.stepsRun > FLOW_LIMITS.stepsRun) throw pastLimit(`${FLOW_LIMITS.stepsRun} steps`);
    this.words.named.push(...textsIn(parts.args));
    if (parts.kind === 'type') this.words.typed.push(...textsIn(parts.args.text));
    const result =
      step.type === 'single' ? await step.run(this.job, this.progress(path)) : await this.screenshot(step.name);
    // A loop may well scroll more often than its list is long.
    const isAtEnd = scope.loop.length > 0 && parts.kind === 'scroll' && result.outcome === 'no_effect';
    const judged = isAtEnd ? { ...result, harmless: true } : result;
    this.tally.add(path.join('.'), parts.kind, judged);
    if (failed(judged)) throw new StepFailure(place, judged);
    if (parts.kind === 'type' && this.job.stepRecord.logged?.text === parts.args.text)
      this.typedOpenly.add(path.join('.'));
    if (step.options.as !== undefined) this.keep(step.options.as, result.read, scope);
  }

  private async repeat(loop: Extract<ReadyStep, { type: 'repeat' }>, place: StepPlace, scope: Scope): Promise<void> {
    const { sends } = this.job;
    const goesOn = async (round: number): Promise<boolean> => {
      if (!loop.while) return round < loop.times;
      this.begin(place, scope.isOptional, sends);
      return checkCondition(loop.while, this.job);
    };
    for (let round = 0; await goesOn(round); round++) {
      if (round >= loop.times)
        throw new Refusal('expectation_failed', `\`while\` still holds after ${round} times.`, 'Raise `times`.');
      const rounds = [...scope.rounds, { loop: [...scope.entry, ...scope.loop].join('.'), round: round + 1 }];
      await this.playSteps(place.parts.inner, { ...scope, rounds });
    }
  }

  private async screenshot(name: string): Promise<StepResult> {
    if (this.screenshots.length >= MOST_SCREENSHOTS) throw pastLimit(`${MOST_SCREENSHOTS} screenshots`);
    this.screenshots.push({ name: this.job.redact(name), jpeg: await takeScreenshot(name, this.job) });
    return DONE;
  }

  /** Text that is redacted or cut short is reported, but never typed or compared as if it were whole. */
  private keep(name: string, read: StepResult['read'], { values }: Scope): void {
    const text = read?.value ?? read?.label ?? read?.identifier;
    this.outputs.set(name, text === undefined ? null : ellipsize(text, LONGEST_OUTPUT));
    if (read?.complete) values.set(name, text ?? '');
    else values.delete(name);
  }

  private async readOutputs(scope: Scope): Promise<void> {
    const outputs = Object.entries(scope.loaded.flow.outputs ?? {});
    const use = { tool: 'phone_elements', arguments: {}, summary: 'Read the outputs of a flow' };
    for (const [name, written] of outputs) {
      const output: NonNullable<Flow['outputs']>[string] = filled(written, scope.values);
      const parts = { kind: name, args: output, options: {}, inner: [] };
      const place = { ...placeIn(scope, `outputs.${name}`), parts, written: parts };
      try {
        this.begin(place, scope.isOptional);
        assertRead(written, scope);
        assertNoEmptyCheck(parts);
        const selector = parseArguments(selectorSchema, output.selector);
        const row = await this.job.read(use, async (phone) =>
          rowToRead(phone, { selector }, await phone.lookIfChanged()),
        );
        const text = output.field ? row[output.field] : (row.value ?? row.label);
        this.outputs.set(name, text === undefined ? null : ellipsize(text, LONGEST_OUTPUT));
      } catch (error) {
        throw await this.documented(new StepFailure(place, asRefusal(error)), scope);
      }
    }
  }

  /** Tells the log, and any refusal, where the flow stands. */
  private begin(place: StepPlace, isOptional: boolean, sendsBefore?: number): void {
    const { path, file, line } = place;
    const origin = { number: path?.join('.'), file: file && basename(file), line, optional: isOptional || undefined };
    this.job.beginStep(origin, sendsBefore);
    this.job.addToRefusals(this.refusalDetails(place));
  }

  /** What a refusal tells an agent of where the flow stands. */
  refusalDetails(at: StepPlace): Record<string, unknown> {
    const { path, parts, file, line } = at;
    const place = path ? { step: path[0], step_name: parts.kind } : { output: parts.kind };
    return {
      ...place,
      step_path: path && path.length > 1 ? path.join('.') : undefined,
      round: roundsOf(at),
      file: file && this.job.redact(file),
      line,
      steps_done: this.tally.done,
    };
  }

  private async documented(failure: StepFailure, scope: Scope): Promise<StepFailure> {
    failure.record = this.job.stepRecord;
    if (this.job.isTestRun && this.mayGoOnAfter(failure) && !isForgiven(failure, scope.isOptional))
      failure.evidence = await gatherEvidence(failure.sought, this.job);
    return failure;
  }

  private mayGoOnAfter({ reason }: StepFailure): boolean {
    return !this.job.isStopped && !(reason instanceof Refusal && reason.code === 'not_drivable');
  }

  private skip(number: string, kind: string, notes: string[]): void {
    this.tally.add(number, kind, { outcome: 'skipped', sent: false, notes });
    this.job.reportStep(number, 'skipped');
  }

  private progress([number = 1]: number[]): string {
    const { length } = this.root.flow.steps;
    return `${Math.min(number - 1, length)} of ${length} steps are done`;
  }
}

const isForgiven = (failure: StepFailure, isOptional: boolean): boolean => isOptional && failure.isMissingTarget;

function endOf(work: Promise<void>): Promise<Ending> {
  return work.then(
    () => undefined,
    (error: unknown) => (error instanceof StepFailure || error instanceof EarlyEnd ? error : Promise.reject(error)),
  );
}

function placeIn({ loaded, includedBy, rounds }: Scope, place: string): Omit<StepPlace, 'parts' | 'written'> {
  return { file: loaded.file, line: loaded.lines.get(place), includedBy, rounds };
}

function assertRead(part: unknown, { values }: Scope): void {
  const name = inputsUsedBy(part).find((used) => !values.has(used));
  if (name === undefined) return;
  throw invalid(
    `\`${name}\` has no value: the step that reads it did not run, or read text that was cut short or redacted (policy.redact_patterns).`,
    'To continue after that step, give the value among `inputs`.',
  );
}

function pastLimit(limit: string): Refusal {
  return new Refusal('too_large', `The run is past the limit of ${limit}.`, 'Split the flow.');
}
