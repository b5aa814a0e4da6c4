import type { ElementUse, FlowRun, FlowsView, KeptSteps, StepState } from '../../../preload/contract/flow.ts';
import type { FlowEdit } from '../../../preload/contract/payloads.ts';
import { firstFree } from '../../config/names.ts';
import type { Config } from '../../policy/policy.ts';
import { Drafts } from '../drafts.ts';
import { emptyFlow, outlineOf, withAdditions, withEdit } from '../editing.ts';
import { additionsFor } from '../element-uses.ts';
import { formatFlow } from '../format.ts';
import { flowFromEntries } from '../from-entries.ts';
import { bundleOf } from '../includes.ts';
import { fromKnownStart } from '../known-start.ts';
import { Names } from '../names.ts';
import type { FlowReport } from '../report.ts';
import { namesRead } from '../step-parts.ts';
import { Recording } from './recording.ts';
import { explainEnd } from './run-explanation.ts';
import type { OwnersHost } from './run-for-owner.ts';
import { runForOwner } from './run-for-owner.ts';

const FIRST_SAMPLE = 'sample-message';
const MOST_PICTURES = 8;

/** What the Flows tab works on: one flow is open, and at most one is being recorded or run. */
export class FlowEditor {
  recording: Recording | undefined;
  private readonly drafts: Drafts;
  private readonly names = new Names();
  /** By flow, the inputs of its last run and what that read, which Continue needs again. */
  private readonly values = new Map<string, Record<string, string>>();
  private openKey: string | undefined;
  private lastRun: FlowRun | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly host: OwnersHost,
    private readonly config: Config,
    private readonly onChange: () => void,
  ) {
    this.drafts = new Drafts(host.flows);
  }

  view(): FlowsView {
    if (this.openKey !== undefined) this.learnNames();
    const draft = this.openKey === undefined ? undefined : this.drafts.open(this.openKey, this.names.of);
    return {
      flows: this.drafts.list(),
      open: draft && { ...draft, values: only(Object.keys(draft.inputs), this.values.get(draft.key)) },
      run: this.lastRun,
      recording: this.recording?.view(),
    };
  }

  /** What a quit would lose now, if anything. Unsaved changes are on disk, and outlast it. */
  lossAtQuit(): string | undefined {
    if (this.drafts.isAtRisk) return 'Unsaved changes to a flow could not be written to disk, and would be lost.';
    return this.recording?.isMidStep ? 'The last step is still being recorded, and would be lost.' : undefined;
  }

  /** Without a key, back to the list. Unsaved changes are kept either way. */
  open(key: string | undefined): void {
    this.openKey = key;
    this.recording = undefined;
    this.onChange();
  }

  create(): void {
    this.open(this.drafts.add(emptyFlow(this.freeTitle())));
  }

  /** What came before, whoever did it, only shows the way to the first screen. */
  createFrom({ actor, phone, ...range }: KeptSteps): void {
    const { log } = this.host;
    const own = log
      .range(range)
      .filter((each) => (actor ?? each.actor) === each.actor && (phone ?? each.phone) === each.phone);
    const [first] = own;
    const earlier = first ? log.range({ run: first.run, toSeq: first.seq - 1 }) : [];
    const entries = [...earlier, ...own].map((entry) => this.config.policy.redactor.entry(entry));
    this.open(this.drafts.add(formatFlow(flowFromEntries(this.freeTitle(), fromKnownStart(entries, first?.seq)))));
  }

  edit(edit: FlowEdit): void {
    this.rewrite((source) => withEdit(source, edit));
    // The marks of a run would stand beside other steps.
    if (edit.type === 'move' || edit.type === 'remove' || edit.type === 'add') this.clearMarks();
    this.onChange();
  }

  /** Answers with the name of the flow that it went into. */
  addElement(use: ElementUse, selector: Record<string, unknown>): string {
    if (!this.view().open) this.create();
    this.rewrite((source) => withAdditions(source, additionsFor(use, selector, outlineOf(source)?.takenNames ?? [])));
    this.onChange();
    return this.view().open?.name ?? '';
  }

  save(): void {
    const key = this.idleKey();
    const saved = this.drafts.save(key);
    if (this.lastRun?.key === key) this.lastRun.key = saved;
    this.values.set(saved, this.values.get(key) ?? {});
    this.open(saved);
  }

  discard(): void {
    this.drafts.discard(this.idleKey());
    this.clearMarks();
    this.open(this.openKey);
  }

  remove(): void {
    this.drafts.remove(this.idleKey());
    this.open(undefined);
  }

  /** Adds to the open flow, or to a new one. */
  record(phone: string): void {
    if (this.running) throw new Error('A flow is running. Stop it first.');
    if (!this.view().open) this.create();
    const key = this.idleKey();
    const session = this.host.phones.named(phone);
    const base = withAdditions(this.drafts.source(key), {});
    const recording = new Recording(this.host, session, base, this.names, (source) => {
      if (this.recording === recording) this.drafts.change(key, source);
      this.onChange();
    });
    this.recording = recording;
    this.clearMarks();
    this.onChange();
  }

  /** A run that starts at a later step keeps the last run's values, but for those that are given. */
  async run(phone: string, given: Record<string, string>, from: number): Promise<void> {
    if (this.running) throw new Error('A flow is running already.');
    const key = this.idleKey();
    const [loaded, id] = [this.drafts.load(key), this.drafts.savedId(key)];
    const names = [...Object.keys(loaded.flow.inputs ?? {}), ...namesRead(loaded.flow)];
    const inputs = { ...(from > 1 && only(names, this.values.get(key))), ...given };
    const args = { ...(id === undefined ? { files: bundleOf(loaded) } : { id }), inputs, from_step: from };
    const run: FlowRun = { key, from, step: from, path: `${from}`, states: {}, pictures: [], status: 'running' };
    this.values.set(key, inputs);
    const stop = new AbortController();
    const update = (change: Partial<FlowRun>): void => {
      Object.assign(run, change);
      this.onChange();
    };
    [this.lastRun, this.running, this.recording] = [run, stop, undefined];
    this.onChange();
    try {
      const onStep = (path: string, state: StepState): void =>
        update({ states: { ...run.states, [path]: state }, ...(state === 'running' && placeOf(path)) });
      const end = await runForOwner(this.host, phone, args, { stop: stop.signal, onStep });
      const { status, outputs, report } = end;
      this.values.set(key, { ...inputs, ...report?.values });
      const place = report?.failure && placeOf(report.failure.path);
      update({ status, outputs, message: explainEnd(end), pictures: picturesIn(report), ...place });
    } finally {
      this.running = undefined;
      if (run.status === 'running' || (stop.signal.aborted && run.status !== 'passed'))
        update({ status: 'stopped', message: undefined });
    }
  }

  runSample(phone: string): Promise<void> {
    const sample = this.host.flows.list().find(({ id }) => id === FIRST_SAMPLE);
    if (!sample) throw new Error('The sample flow needs the practice phone.');
    this.open(sample.file);
    return this.run(phone, {}, 1);
  }

  /** Ends the recording or the run. */
  stop(): void {
    this.running?.abort();
    this.recording = undefined;
    this.onChange();
  }

  private rewrite(change: (source: string) => string): void {
    const key = this.idleKey();
    const source = change(this.drafts.source(key));
    this.drafts.change(key, source);
    this.recording?.continueFrom(source);
  }

  private learnNames(): void {
    for (const { owner } of this.host.phones.all()) this.names.learnFrom(owner.view.lastSeenByAgents());
  }

  private clearMarks(): void {
    if (this.lastRun?.key === this.openKey) this.lastRun = undefined;
  }

  private idleKey(): string {
    if (this.openKey === undefined) throw new Error('No flow is open.');
    if (this.running && this.lastRun?.key === this.openKey) throw new Error('The flow is running. Stop it first.');
    return this.openKey;
  }

  private freeTitle(): string {
    return firstFree(
      'New flow',
      ' ',
      this.drafts.list().map(({ name }) => name),
    );
  }
}

function only(names: string[], values: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

function placeOf(path: string | undefined): Partial<FlowRun> {
  return path === undefined ? { path } : { path, step: Number.parseInt(path, 10) };
}

function picturesIn(report: FlowReport | undefined): FlowRun['pictures'] {
  const failure = report?.failure?.picture;
  const pictures = [...(failure ? [{ name: 'At the failure', picture: failure }] : []), ...(report?.screenshots ?? [])];
  return pictures.slice(0, MOST_PICTURES).map(({ name, picture }) => ({ name, jpeg: Buffer.from(picture, 'base64') }));
}
