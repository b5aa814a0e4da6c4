import { isAbsolute } from 'node:path';
import type { FlowFile, FlowListing } from '../../preload/contract/flow.ts';
import { firstFree } from '../config/names.ts';
import { outlineOf } from './editing.ts';
import { problemOf } from './format.ts';
import type { LoadedFlow } from './includes.ts';
import { type FlowStore, readFlowSource } from './store.ts';
import { readUnsaved, type UnsavedEdit, writeUnsaved } from './unsaved-file.ts';

/** A new flow in which there is nothing to lose. */
export const isBlank = ({ source, basis }: UnsavedEdit): boolean =>
  basis === undefined && source.endsWith('steps: []\n');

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

  /** What the editor holds of it, changed or not. */
  state(key: string): UnsavedEdit {
    const source = this.source(key);
    return this.changed.get(key) ?? { source, basis: source };
  }

  put(key: string, state: UnsavedEdit): void {
    this.set(key, state.source === state.basis && !state.typed ? undefined : state);
  }

  /** What the file holds, if it was changed outside while there are other changes here. */
  outsideVersion(key: string): string | undefined {
    const change = this.changed.get(key);
    if (!change || !this.isOwnFile(key)) return undefined;
    const held = readFlowSource(key);
    return held === change.basis || held === change.source ? undefined : held;
  }

  isOwnFile(key: string): boolean {
    return this.store.list().some(({ file, sample }) => file === key && !sample);
  }

  discard(key: string): void {
    this.set(key, undefined);
  }

  /** Answers with the flow's key from now on. A sample is saved as a copy. */
  save(key: string): string {
    if (this.outsideVersion(key) !== undefined)
      throw new Error(
        'It was not saved, because the file was changed outside Tapwarden. Choose which version to keep.',
      );
    const isOwn = this.isOwnFile(key);
    if (isOwn) this.store.replace(key, this.source(key));
    const file = isOwn ? key : this.store.create(this.source(key)).file;
    this.discard(key);
    return file;
  }

  list(): FlowListing[] {
    const files = this.store.list();
    const fileless = [...this.changed.keys()].filter((key) => !files.some(({ file }) => file === key));
    return [...fileless.map((key) => this.listing(key)), ...files.map((each) => this.listing(each.file, each))];
  }

  private set(key: string, change: UnsavedEdit | undefined): void {
    if (change) this.changed.set(key, change);
    else this.changed.delete(key);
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

  read(key: string): Pick<FlowFile, 'flow' | 'problem'> & { source?: string; loaded?: LoadedFlow } {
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
