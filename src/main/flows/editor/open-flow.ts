import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Flow, FlowDraft, KeptVersion } from '../../../preload/contract/flow.ts';
import type { FlowEdit } from '../../../preload/contract/payloads.ts';
import { firstFree } from '../../config/names.ts';
import { randomToken } from '../../random-token.ts';
import type { Drafts } from '../drafts.ts';
import { outlineOf, pathOfAdded, withEdit } from '../editing.ts';
import { problemOf } from '../format.ts';
import type { NameOf } from '../sentences.ts';
import { stepViews } from '../step-views.ts';
import type { FlowStore } from '../store.ts';
import type { UnsavedEdit } from '../unsaved-file.ts';
import { type Shift, StepIds } from './step-ids.ts';

const MOST_UNDONE = 100;

/** A flow that has been opened in the editor. Every change to it goes through here, and can be undone. */
export class OpenFlow {
  readonly id = randomToken(4);
  /** The inputs of its last run and what that read, which Continue needs again. */
  values: Record<string, string> = {};
  private readonly ids = new StepIds();
  private history: UnsavedEdit[] = [];
  /** What the last change was about. The keys typed into one field are undone together. */
  private subject: string | undefined;

  constructor(
    public key: string,
    private readonly drafts: Drafts,
    private readonly store: FlowStore,
  ) {}

  /** Nothing once the flow is gone. */
  view(nameOf: NameOf): FlowDraft | undefined {
    const flows = this.drafts.list();
    const listing = flows.find(({ key }) => key === this.key);
    if (!listing) return undefined;
    const { source, loaded } = this.drafts.read(this.key);
    const { typed } = source === undefined ? {} : this.state();
    const outline = outlineOf(source ?? '');
    const { idAt } = this.ids;
    const inputs = loaded?.flow.inputs ?? outline?.inputs ?? {};
    const others = flows.filter(({ key, file, sample }) => file && !sample && key !== this.key);
    return {
      ...listing,
      id: this.id,
      source: source ?? '',
      steps: outline && stepViews(outline, { loaded, nameOf, idAt, inputsOf: (file) => this.inputsOf(file) }),
      typed: typed && { at: idAt(typed.at), text: typed.text },
      conflict: this.conflict(),
      canUndo: this.history.length > 0,
      includable: others.map(({ key, name }) => ({ file: relative(this.folder, key).replaceAll(sep, '/'), name })),
      inputs,
      values: only(Object.keys(inputs), this.values),
    };
  }

  /** With any typed YAML applied. Throws if that is not valid. */
  source(): string {
    const { typed, ...state } = this.state();
    if (!typed) return state.source;
    const source = withEdit(state.source, { type: 'step', ...typed });
    this.put({ ...state, source }, { from: typed.at, to: typed.at });
    this.subject = undefined;
    return source;
  }

  pathOf(id: string): string {
    this.source();
    return this.ids.pathOf(id);
  }

  /** Answers with the id of the step that it added, moved or changed. */
  edit(edit: FlowEdit): string | undefined {
    if (edit.type === 'source') return void this.write(edit.source, edit.typedOver, 'source');
    const { typed } = this.state();
    if (edit.type === 'remove' && typed?.at === this.ids.pathOf(edit.at)) this.type(edit.at, undefined);
    const source = this.source();
    const at = 'at' in edit && edit.at !== undefined ? this.ids.pathOf(edit.at) : undefined;
    const placed = { ...edit, ...(at && { at }), ...(edit.type === 'move' && { to: this.ids.pathOf(edit.to) }) };
    const changed = withEdit(source, placed);
    const shift = shiftOf(placed, source);
    this.remember(edit.type === 'value' ? `${edit.at} ${edit.keys}` : edit.type === 'name' ? 'name' : undefined);
    this.put({ ...this.state(), source: changed }, shift);
    return shift.to && this.ids.idAt(shift.to);
  }

  /**
   * Replaces the whole source with one that was made from `from`. If the file no longer holds that, the two are in
   * conflict, however late its change is noticed.
   */
  write(source: string, from: string | undefined, subject?: string): void {
    const { source: now, basis, typed } = this.state();
    if (now !== basis && now !== (from ?? now)) throw new Error('The flow changed meanwhile, so that was not done.');
    this.remember(subject);
    const id = typed && this.ids.idAt(typed.at);
    const state = { source, basis: now === basis ? (from ?? basis) : basis };
    this.ids.follow(source);
    const at =
      id &&
      unlessFailing(
        () => this.ids.pathOf(id),
        () => undefined,
      );
    this.put({ ...state, typed: typed && at ? { ...typed, at } : undefined });
  }

  /** Keeps a step's YAML as it is being typed. Without a text, drops it. */
  type(id: string, text: string | undefined): void {
    const at = this.state().typed?.at === this.ids.pathOf(id) ? this.ids.pathOf(id) : this.pathOf(id);
    this.remember(text === undefined ? undefined : `${id} as YAML`);
    this.put({ ...this.state(), typed: text === undefined ? undefined : { at, text } });
  }

  undo(): void {
    const earlier = this.history.pop();
    this.subject = undefined;
    if (earlier) this.put(earlier);
  }

  save(): void {
    const source = this.source();
    const { basis } = this.state();
    this.key = this.drafts.save(this.key);
    this.history = this.history.map((each) => (each.basis === basis ? { ...each, basis: source } : each));
    this.subject = undefined;
  }

  discard(): void {
    this.remember(undefined);
    this.drafts.discard(this.key);
  }

  /** Ends a conflict. `seen` is the file's version as it was shown, since Save must not write over a later one. */
  keep(version: KeptVersion, seen: string): void {
    if (version === 'theirs') {
      this.discard();
      return;
    }
    const source = this.source();
    const { key } = this;
    if (version === 'mine') {
      if (this.drafts.outsideVersion(key) !== seen)
        throw new Error('The file has changed again. Look at it once more.');
      this.store.replace(key, source);
      this.history.push({ source: seen, basis: source });
    } else {
      const taken = this.drafts.list().map(({ name }) => name);
      const name = firstFree(`${outlineOf(source)?.name ?? this.view(() => undefined)?.name} copy`, ' ', taken);
      this.key = this.store.create(withEdit(source, { type: 'name', name })).file;
      this.history = [];
    }
    this.drafts.discard(key);
    this.subject = undefined;
  }

  private get folder(): string {
    return isAbsolute(this.key) ? dirname(this.key) : this.store.folders.own;
  }

  /** Each look also notices what was changed outside. */
  private state(): UnsavedEdit {
    const state = this.drafts.state(this.key);
    this.ids.follow(state.source);
    return state;
  }

  private put(state: UnsavedEdit, shift?: Shift): void {
    this.drafts.put(this.key, state);
    this.ids.follow(state.source, shift);
  }

  private remember(subject: string | undefined): void {
    if (subject === undefined || subject !== this.subject)
      this.history = [...this.history, this.state()].slice(-MOST_UNDONE);
    this.subject = subject;
  }

  private conflict(): FlowDraft['conflict'] {
    const theirs = unlessFailing(
      () => this.drafts.outsideVersion(this.key),
      (error) => `# ${problemOf(error).cause}`,
    );
    if (theirs === undefined) return undefined;
    const { source, typed } = this.state();
    return {
      theirs,
      mine: unlessFailing(
        () => (typed ? withEdit(source, { type: 'step', ...typed }) : source),
        () => source,
      ),
    };
  }

  private inputsOf(file: string): Flow['inputs'] {
    return unlessFailing(
      () => this.store.loadFile(resolve(this.folder, file)).flow.inputs,
      () => undefined,
    );
  }
}

export function only(names: string[], values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

function shiftOf(edit: FlowEdit, source: string): Shift {
  if (edit.type === 'add') return { to: pathOfAdded(source, edit) };
  if (!('at' in edit)) return {};
  return { from: edit.at, to: edit.type === 'move' ? edit.to : edit.type === 'remove' ? undefined : edit.at };
}

function unlessFailing<T>(work: () => T, otherwise: (error: unknown) => T): T {
  try {
    return work();
  } catch (error) {
    return otherwise(error);
  }
}
