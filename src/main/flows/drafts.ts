import { isAbsolute } from 'node:path';
import type { FlowDraft, FlowFile, FlowListing } from '../../preload/contract/flow.ts';
import { outlineOf } from './editing.ts';
import { problemOf } from './format.ts';
import { describeStep } from './sentences.ts';
import { type FlowStore, readFlowSource } from './store.ts';

/** The flow files as the owner's editor sees them: with unsaved changes on top, and new flows that have no file yet. */
export class Drafts {
  /** `basis` is what the file held when the changes began. */
  private readonly changed = new Map<string, { source: string; basis?: string }>();
  private made = 0;

  constructor(private readonly store: FlowStore) {}

  add(source: string): string {
    const key = `unsaved ${++this.made}`;
    this.changed.set(key, { source });
    return key;
  }

  source(key: string): string {
    return this.changed.get(key)?.source ?? readFlowSource(this.fileAt(key).file);
  }

  change(key: string, source: string): void {
    const basis = this.changed.has(key) ? this.changed.get(key)?.basis : this.source(key);
    if (source === basis) this.changed.delete(key);
    else this.changed.set(key, { source, basis });
  }

  discard(key: string): void {
    this.changed.delete(key);
  }

  /** Answers with the flow's key from now on. A sample is saved as a copy. */
  save(key: string): string {
    const { source = this.source(key), basis = source } = this.changed.get(key) ?? {};
    const own = this.store.list().find(({ file, sample }) => file === key && !sample);
    if (own && readFlowSource(key) !== basis) {
      throw new Error(
        'The file was changed outside Tapwarden. Copy what you need from Source, then discard your changes.',
      );
    }
    if (own) this.store.replace(key, source);
    const { file } = own ?? this.store.create(source);
    this.changed.delete(key);
    return file;
  }

  remove(key: string): void {
    this.store.remove(key);
    this.changed.delete(key);
  }

  list(): FlowListing[] {
    const files = this.store.list();
    const fileless = [...this.changed.keys()].filter((key) => !files.some(({ file }) => file === key));
    return [...fileless.map((key) => this.listing(key)), ...files.map((each) => this.listing(each.file, each))];
  }

  /** Nothing once the flow is gone. */
  open(key: string): FlowDraft | undefined {
    const listing = this.list().find((each) => each.key === key);
    if (!listing) return undefined;
    const { source = '', flow } = this.read(key);
    const steps = outlineOf(source)?.steps.map(({ step, text }) => ({ ...describeStep(step), text }));
    return { ...listing, source, steps, inputs: flow?.inputs ?? {} };
  }

  private listing(key: string, saved?: FlowFile): FlowListing {
    const unsaved = this.changed.has(key);
    const { flow, problem } = unsaved || !saved ? this.read(key) : saved;
    const outline = unsaved ? outlineOf(this.source(key)) : undefined;
    return {
      key,
      name: flow?.name ?? outline?.name ?? saved?.id ?? 'Untitled',
      description: flow?.description,
      file: saved?.file,
      sample: saved?.sample ?? false,
      unsaved,
      stepCount: (flow ?? outline)?.steps.length ?? 0,
      // A flow that was only just begun is not broken.
      problem: outline?.steps.length === 0 ? undefined : problem,
    };
  }

  private read(key: string): Pick<FlowFile, 'flow' | 'problem'> & { source?: string } {
    let source: string | undefined;
    try {
      source = this.source(key);
      return { source, flow: this.store.loadDraft(source, isAbsolute(key) ? key : undefined).flow };
    } catch (error) {
      return { source, problem: problemOf(error) };
    }
  }

  private fileAt(key: string): FlowFile {
    const found = this.store.list().find(({ file }) => file === key);
    if (!found) throw new Error('That flow is gone.');
    return found;
  }
}
