import type { ElementUse, FlowDraft, FlowsView, KeptSteps, KeptVersion } from '../../../preload/contract/flow.ts';
import type { FlowEdit } from '../../../preload/contract/payloads.ts';
import { firstFree } from '../../config/names.ts';
import { watchFiles } from '../../config/watch-files.ts';
import type { Config } from '../../policy/policy.ts';
import { Drafts } from '../drafts.ts';
import { emptyFlow, outlineOf, withAdditions } from '../editing.ts';
import { additionsFor } from '../element-uses.ts';
import { formatFlow } from '../format.ts';
import { flowFromEntries } from '../from-entries.ts';
import { bundleOf } from '../includes.ts';
import { fromKnownStart, LOOK_BACK } from '../known-start.ts';
import { Names } from '../names.ts';
import { namesRead } from '../step-parts.ts';
import type { RunEnd } from '../tools/run-to-end.ts';
import { OpenFlow, only } from './open-flow.ts';
import { Recording } from './recording.ts';
import { RemovedFlows } from './removed-flows.ts';
import type { OwnersHost } from './run-for-owner.ts';
import { runForOwner } from './run-for-owner.ts';
import { WindowRun } from './window-run.ts';

const FIRST_SAMPLE = 'sample-message';

/** What the Flows tab works on: one flow is open, and at most one is being recorded or run. */
export class FlowEditor {
  recording: Recording | undefined;
  private readonly drafts: Drafts;
  private readonly removed: RemovedFlows;
  private readonly names = new Names();
  private opened: OpenFlow[] = [];
  private shown: OpenFlow | undefined;
  private lastRun: WindowRun | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly host: OwnersHost,
    private readonly config: Config,
    private readonly onChange: () => void,
  ) {
    this.drafts = new Drafts(host.flows);
    this.removed = new RemovedFlows(this.drafts, host.flows);
  }

  view(): FlowsView {
    const open = this.draft();
    const [run, recording] = [this.lastRun?.view(open), this.recording?.view()];
    return { flows: this.drafts.list(), removed: this.removed.list(), open, run, recording };
  }

  /** Tells of changes to the flow files. Returns what stops that. */
  watch(): () => void {
    return watchFiles(() => this.host.flows.paths(), this.onChange);
  }

  /** What a quit would lose now, if anything. Unsaved changes are on disk, and outlast it. */
  lossAtQuit(): string | undefined {
    if (this.drafts.isAtRisk) return 'Unsaved changes to a flow could not be written to disk, and would be lost.';
    return this.recording?.isMidStep ? 'The last step is still being recorded, and would be lost.' : undefined;
  }

  /** Without a key, back to the list. Unsaved changes are kept either way. */
  open(key: string | undefined): void {
    this.shown = this.opened.findLast((flow) => flow.key === key);
    if (key !== undefined && !this.shown) {
      this.shown = new OpenFlow(key, this.drafts, this.host.flows);
      this.opened.push(this.shown);
    }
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
    const earlier = first ? log.range({ run: first.run, fromSeq: first.seq - LOOK_BACK, toSeq: first.seq - 1 }) : [];
    const entries = [...earlier, ...own].map((entry) => this.config.policy.redactor.entry(entry));
    this.open(this.drafts.add(formatFlow(flowFromEntries(this.freeTitle(), fromKnownStart(entries, first?.seq)))));
  }

  /** Answers with the id of the step that it added, moved or changed. */
  edit(edit: FlowEdit): string | undefined {
    return this.change((flow) => flow.edit(edit));
  }

  /** A step's YAML, key by key. It is applied before anything else is done with the flow. Without a text, it is dropped. */
  type(at: string, text: string | undefined): void {
    this.change((flow) => flow.type(at, text));
  }

  applyTyped(): void {
    if (this.draft()?.typed) this.change((flow) => flow.source());
  }

  /** Answers with the name of the flow that it went into. */
  addElement(use: ElementUse, selector: Record<string, unknown>): string {
    if (!this.draft()) this.create();
    this.change((flow) => {
      const source = flow.source();
      flow.write(withAdditions(source, additionsFor(use, selector, outlineOf(source)?.takenNames ?? [])), source);
    });
    return this.draft()?.name ?? '';
  }

  undo(): void {
    this.change((flow) => flow.undo());
  }

  /** Answers with the flow's id. */
  save(): string | undefined {
    this.change((flow) => flow.save());
    return this.drafts.savedId(this.idle().key);
  }

  keep(version: KeptVersion, seen: string): void {
    this.change((flow) => flow.keep(version, seen));
  }

  /** A flow without a file goes altogether. */
  discard(): void {
    if (this.draft()?.file) this.change((flow) => flow.discard());
    else this.remove();
  }

  includers(): string[] {
    return this.removed.includersOf(this.idle().key);
  }

  remove(): void {
    this.removed.remove(this.idle().key);
    this.opened = this.opened.filter((flow) => flow !== this.shown);
    if (this.lastRun?.flow === this.shown) this.lastRun = undefined;
    this.open(undefined);
  }

  bringBack(id: string): void {
    this.removed.bringBack(id);
    this.onChange();
  }

  /** Adds to the open flow, or to a new one. */
  record(phone: string): void {
    if (this.running) throw new Error('A flow is running. Stop it first.');
    if (!this.draft()) this.create();
    const flow = this.idle();
    const base = flow.source();
    if (!outlineOf(base)) throw new Error('The flow has no list of steps. Mend its source first.');
    const recording = new Recording(this.host, this.host.phones.named(phone), base, this.names, (source, replaced) => {
      if (this.recording === recording) flow.write(source, replaced, 'recording');
      this.onChange();
    });
    this.recording = recording;
    if (this.lastRun?.flow === flow) this.lastRun = undefined;
    this.onChange();
  }

  /** A run that starts at a later step keeps the last run's values, but for those that are given. */
  async run(phone: string, given: Record<string, string>, from: number): Promise<void> {
    if (this.running) throw new Error('A flow is running already.');
    this.applyTyped();
    const flow = this.idle();
    const [loaded, id] = [this.drafts.load(flow.key), this.drafts.savedId(flow.key)];
    const names = [...Object.keys(loaded.flow.inputs ?? {}), ...namesRead(loaded.flow)];
    const inputs = { ...(from > 1 && only(names, flow.values)), ...given };
    const args = { ...(id === undefined ? { files: bundleOf(loaded) } : { id }), inputs, from_step: from };
    const [run, stop] = [new WindowRun(flow, this.draft(), from), new AbortController()];
    [flow.values, this.lastRun, this.running, this.recording] = [inputs, run, stop, undefined];
    this.onChange();
    let end: RunEnd | undefined;
    try {
      end = await runForOwner(this.host, phone, args, {
        stop: stop.signal,
        onStep: (path, state) => {
          run.noteStep(path, state);
          this.onChange();
        },
      });
      flow.values = { ...inputs, ...end.report?.values };
    } finally {
      this.running = undefined;
      run.finish(end, stop.signal.aborted);
      this.onChange();
    }
  }

  runFrom(phone: string, given: Record<string, string>, at: string): Promise<void> {
    return this.run(phone, given, Number.parseInt(this.idle().pathOf(at), 10));
  }

  /** Continues the last run, in the flow as it is at this moment. */
  async goOn(phone: string, given: Record<string, string>): Promise<void> {
    this.applyTyped();
    const { onward = { obstacle: 'There is no step to go on with.' } } = this.view().run ?? {};
    if ('obstacle' in onward) throw new Error(onward.obstacle);
    return this.run(phone, given, onward.step);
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

  private draft(): FlowDraft | undefined {
    if (!this.shown) return undefined;
    for (const { owner } of this.host.phones.all()) this.names.learnFrom(owner.view.lastSeenByAgents());
    return this.shown.view(this.names.of);
  }

  /** The window is told even of a failure, whose cause may be a change outside that it has yet to see. */
  private change<T>(work: (flow: OpenFlow) => T): T {
    const flow = this.idle();
    try {
      const result = work(flow);
      this.recording?.continueFrom(this.drafts.source(flow.key));
      return result;
    } finally {
      this.onChange();
    }
  }

  private idle(): OpenFlow {
    if (!this.shown) throw new Error('No flow is open.');
    if (this.running && this.lastRun?.flow === this.shown) throw new Error('The flow is running. Stop it first.');
    return this.shown;
  }

  private freeTitle(): string {
    return firstFree(
      'New flow',
      ' ',
      this.drafts.list().map(({ name }) => name),
    );
  }
}
