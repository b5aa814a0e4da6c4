import { isAbsolute } from 'node:path';
import type { FlowDraft, FlowFile, FlowListing } from '../../preload/contract/flow.ts';
import { firstFree } from '../config/names.ts';
import { outlineOf } from './editing.ts';
import { problemOf } from './format.ts';
import type { LoadedFlow } from './includes.ts';
import type { NameOf } from './sentences.ts';
import { stepViews } from './step-views.ts';
import { type FlowStore, readFlowSource } from './store.ts';
import { readUnsaved, type UnsavedEdit, writeUnsaved } from './unsaved-file.ts';

/**
 * The flow files as the owner's editor sees them: with unsaved changes on top, and new flows that have no file yet.
 * The changes are kept on disk, so that neither Quit nor a crash loses a recording.
 */
export class Drafts {
  private readonly changed: Map<string, UnsavedEdit>;
  private readonly keys: string[];
  private isOnDisk = true;

  constructor(private readonly store: FlowStore) {
    this.changed = readUnsaved(store.folders.unsaved);
    this.keys = [...this.changed.keys()];
  }

  /** Whether some change could not be written, and so would end with this process. */
  get isAtRisk(): boolean {
    return !this.isOnDisk && this.changed.size > 0;
  }

  add(source: string): string {
    const key = firstFree('unsaved', ' ', this.keys);
    this.keys.push(key);
    this.set(key, { source });
    return key;
  }

  /** The id of its file, unless the editor shows something else than that holds. */
  savedId(key: string): string | undefined {
    return this.changed.has(key) ? undefined : this.fileAt(key).id;
  }

  /** Throws if it is broken. */
  load(key: string): LoadedFlow {
    return this.changed.has(key)
      ? this.store.loadDraft(this.source(key), isAbsolute(key) ? key : undefined)
      : this.store.loadFile(key);
  }

  source(key: string): string {
    return this.changed.get(key)?.source ?? readFlowSource(this.fileAt(key).file);
  }

  change(key: string, source: string): void {
    const basis = this.changed.has(key) ? this.changed.get(key)?.basis : this.source(key);
    this.set(key, source === basis ? undefined : { source, basis });
  }

  discard(key: string): void {
    this.set(key, undefined);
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
    this.discard(key);
    return file;
  }

  remove(key: string): void {
    this.store.remove(key);
    this.discard(key);
  }

  list(): FlowListing[] {
    const files = this.store.list();
    const fileless = [...this.changed.keys()].filter((key) => !files.some(({ file }) => file === key));
    return [...fileless.map((key) => this.listing(key)), ...files.map((each) => this.listing(each.file, each))];
  }

  /** Nothing once the flow is gone. */
  open(key: string, nameOf: NameOf): Omit<FlowDraft, 'values'> | undefined {
    const listing = this.list().find((each) => each.key === key);
    if (!listing) return undefined;
    const { source = '', loaded } = this.read(key);
    const outline = outlineOf(source);
    const steps = outline && stepViews(outline, loaded, nameOf);
    return { ...listing, source, steps, inputs: loaded?.flow.inputs ?? outline?.inputs ?? {} };
  }

  private set(key: string, change: UnsavedEdit | undefined): void {
    if (change) this.changed.set(key, change);
    else this.changed.delete(key);
    const isBlank = ({ source, basis }: UnsavedEdit): boolean => basis === undefined && source.endsWith('steps: []\n');
    this.isOnDisk = writeUnsaved(
      this.store.folders.unsaved,
      [...this.changed].filter(([, each]) => !isBlank(each)),
    );
  }

  private listing(key: string, saved?: FlowFile): FlowListing {
    const unsaved = this.changed.has(key);
    const { flow, problem } = unsaved || !saved ? this.read(key) : saved;
    const outline = unsaved ? outlineOf(this.source(key)) : undefined;
    return {
      key,
      name: flow?.name ?? outline?.name ?? saved?.id ?? 'Untitled',
      description: flow?.description,
      tags: flow?.tags ?? [],
      file: saved?.file,
      sample: saved?.sample ?? false,
      unsaved,
      stepCount: flow?.steps.length ?? outline?.stepCount ?? 0,
      // A flow that was only just begun is not broken.
      problem: outline?.steps.length === 0 ? undefined : problem,
    };
  }

  private read(key: string): Pick<FlowFile, 'flow' | 'problem'> & { source?: string; loaded?: LoadedFlow } {
    let source: string | undefined;
    try {
      source = this.source(key);
      const loaded = this.load(key);
      return { source, loaded, flow: loaded.flow };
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
