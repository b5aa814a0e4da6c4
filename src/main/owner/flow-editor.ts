import type { ElementUse, FlowEdit, FlowRun, FlowsView } from '../../preload/contract/flow.ts';
import type { TraceRange } from '../../preload/contract/trace-export.ts';
import { firstFree } from '../config/names.ts';
import { Drafts } from '../flows/drafts.ts';
import { emptyFlow, outlineOf, withAdditions, withEdit } from '../flows/editing.ts';
import { additionsFor } from '../flows/element-uses.ts';
import { formatFlow } from '../flows/format.ts';
import { flowFromEntries } from '../flows/from-entries.ts';
import type { Config } from '../policy/policy.ts';
import { Recording } from './recording.ts';
import { explainEnd } from './run-explanation.ts';
import type { OwnersHost } from './run-for-owner.ts';
import { runForOwner } from './run-for-owner.ts';

const FIRST_SAMPLE = 'sample-message';

/** What the Flows tab works on: one flow is open, and at most one is being recorded or run. */
export class FlowEditor {
  recording: Recording | undefined;
  private readonly drafts: Drafts;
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
    return {
      flows: this.drafts.list(),
      open: this.openKey === undefined ? undefined : this.drafts.open(this.openKey),
      run: this.lastRun,
      recording: this.recording?.view(),
    };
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

  createFrom(range: TraceRange): void {
    const entries = this.host.log.range(range).map((entry) => this.config.policy.redactor.entry(entry));
    this.open(this.drafts.add(formatFlow(flowFromEntries(this.freeTitle(), entries))));
  }

  edit(edit: FlowEdit): void {
    this.rewrite((source) => withEdit(source, edit));
    // The marks of a run would stand beside other steps.
    if (edit.type === 'move' || edit.type === 'remove') this.clearMarks();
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
    const recording = new Recording(this.host, session, withAdditions(this.drafts.source(key), {}), (source) => {
      if (this.recording === recording) this.drafts.change(key, source);
      this.onChange();
    });
    this.recording = recording;
    this.clearMarks();
    this.onChange();
  }

  async run(phone: string, inputs: Record<string, string>, from: number): Promise<void> {
    if (this.running) throw new Error('A flow is running already.');
    const key = this.idleKey();
    const args = { source: this.drafts.source(key), inputs, from_step: from };
    const run: FlowRun = { key, from, step: from, status: 'running' };
    const stop = new AbortController();
    const update = (change: Partial<FlowRun>): void => {
      Object.assign(run, change);
      this.onChange();
    };
    [this.lastRun, this.running, this.recording] = [run, stop, undefined];
    this.onChange();
    try {
      const onStep = (path: string): void => update({ step: Number.parseInt(path, 10) });
      const end = await runForOwner(this.host, phone, args, { stop: stop.signal, onStep });
      update({ status: end.status, outputs: end.outputs, message: explainEnd(end) });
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
