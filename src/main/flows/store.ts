import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FlowFile } from '../../preload/contract/flow.ts';
import { slug } from '../config/names.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { invalid } from '../refusal.ts';
import type { FlowChecker, FlowDocument } from './format.ts';
import { BrokenFlow, describeProblem, FLOW_LIMITS, parseFlowDocument, problemOf } from './format.ts';
import { besideFile, type FlowBundle, type LoadedFlow, withIncludes } from './includes.ts';

const LONGEST_ID = 60;
export const FLOW_FILE = /^[^.].*\.(ya?ml|json)$/i;

export interface FlowFolders {
  /** Where flows are saved. */
  own: string;
  others: string[];
  samples?(): string | undefined;
  /** The file in which the editor keeps what is not saved yet. */
  unsaved?: string;
}

interface FlowLimits {
  /** Where flows are saved, only those that came from these phones are there. */
  phoneIds?: string[];
  /** Whether the flows of this app are listed. */
  tellsOf?(app: string | undefined): boolean;
}

/** The flow files. They are looked at on every use, so an edit needs no restart, and a broken one hides no other. */
export class FlowStore {
  constructor(
    readonly folders: FlowFolders,
    private readonly checker: FlowChecker,
    private readonly parsed = new Map<string, { stamp: string; content: FlowDocument | BrokenFlow }>(),
    private readonly limits: FlowLimits = {},
  ) {}

  /** The same store, as one client may know it. */
  limitedTo(limits: FlowLimits): FlowStore {
    return new FlowStore(this.folders, this.checker, this.parsed, limits);
  }

  /** Those that its client may be told of. */
  listed(): FlowFile[] {
    return this.list().filter(({ flow }) => this.limits.tellsOf?.(flow?.app) ?? true);
  }

  list(): FlowFile[] {
    const files = this.allFolders().flatMap((folder) => this.filesIn(folder));
    const firsts = new Map(files.toReversed().map((each) => [each.id.toLowerCase(), each]));
    return files.flatMap((each) => {
      const first = firsts.get(each.id.toLowerCase());
      if (first === each) return each;
      return each.sample
        ? []
        : { ...each, flow: undefined, problem: { cause: `its id is already taken by ${first?.file}` } };
    });
  }

  /** The folders, and every file that has been read or looked for. */
  paths(): string[] {
    return [...this.allFolders(), ...this.parsed.keys()];
  }

  /** A saved flow with all that it includes, and the hash of it all. */
  get(id: string): LoadedFlow & { id: string } {
    const found = this.list().find((each) => each.id.toLowerCase() === id.toLowerCase());
    if (found?.flow) return { ...this.loadFile(found.file), id: found.id };
    const ids =
      this.listed()
        .flatMap((each) => (each.flow ? each.id : []))
        .join(', ') || 'none';
    throw invalid(
      found?.problem ? describeProblem(found.file, found.problem) : 'No flow has that id.',
      `The flows are: ${ids}.`,
    );
  }

  /** A file that a person named, wherever it is. */
  loadFile(file: string): LoadedFlow {
    return withIncludes(this.read(resolve(file)), { read: this.read });
  }

  /** A source of the owner's, as if it stood in `file`, or else in the folder where flows are saved. */
  loadDraft(source: string, file = this.newFile): LoadedFlow {
    return withIncludes(parseFlowDocument(source, this.checker, resolve(file)), { read: this.read });
  }

  /** A source of an agent's. It may include only what is in the flow folders, and learns nothing of other files. */
  loadInline(source: string, { toBeSaved = false } = {}): LoadedFlow {
    const folders = this.allFolders().filter((folder) => existsSync(folder));
    const locate = (written: string, from: string | undefined): string => {
      const paths = from ? [besideFile(written, from)] : folders.map((folder) => resolve(folder, written));
      const file = paths.find((path) => folders.some((folder) => holds(folder, path)) && !this.hides(path));
      if (file) return file;
      throw new Error('no such file is in the flow folders, and an inline flow can include no other');
    };
    const document = parseFlowDocument(source, this.checker, toBeSaved ? this.newFile : undefined);
    return withIncludes(document, { locate, read: this.read });
  }

  /** Reads no file. */
  loadBundle(bundle: FlowBundle): LoadedFlow {
    const read = (file: string): FlowDocument => {
      const source = Object.hasOwn(bundle, file) ? bundle[file]?.source : undefined;
      if (source === undefined) throw new BrokenFlow({ cause: 'it is not among `files`' });
      return parseFlowDocument(source, this.checker, file);
    };
    return withIncludes(read(Object.keys(bundle)[0] ?? ''), { read });
  }

  /** Saves a new flow under an id made from its name. It never overwrites. */
  create(source: string): FlowFile {
    const { flow } = this.loadDraft(source);
    const id = slug(flow.name, LONGEST_ID) || 'flow';
    if (
      this.limitedTo({})
        .list()
        .some((each) => each.id.toLowerCase() === id)
    ) {
      throw invalid(`The flow ${id} exists already.`, 'Choose another name.');
    }
    const file = join(this.folders.own, `${id}.yaml`);
    writeAtomically(file, source, { mustBeNew: true });
    return { id, file, sample: false, flow };
  }

  /** For the owner's editor. A source that does not parse leaves the file as it was. */
  replace(file: string, source: string): void {
    this.assertOwn(file);
    this.loadDraft(source, file);
    writeAtomically(file, source);
  }

  remove(file: string): void {
    this.assertOwn(file);
    rmSync(file);
  }

  private get newFile(): string {
    return join(this.folders.own, 'Untitled.yaml');
  }

  private allFolders(): string[] {
    const { own, others, samples } = this.folders;
    return [own, ...others, samples?.()].filter((folder) => folder !== undefined);
  }

  private assertOwn(file: string): void {
    if (!this.list().some((each) => each.file === file && !each.sample))
      throw new Error('That is not one of your flow files.');
  }

  private filesIn(folder: string): FlowFile[] {
    const sample = folder === this.folders.samples?.();
    try {
      const names = readdirSync(folder).filter((name) => FLOW_FILE.test(name) && !this.hides(join(folder, name)));
      return names.sort().map((name) => ({
        id: basename(name, extname(name)),
        file: join(folder, name),
        sample,
        ...this.contentOf(join(folder, name)),
      }));
    } catch (error) {
      const isUnused = folder === this.folders.own && (error as NodeJS.ErrnoException).code === 'ENOENT';
      return isUnused ? [] : [{ id: folder, file: folder, sample, problem: problemOf(error) }];
    }
  }

  private contentOf(file: string): Pick<FlowFile, 'flow' | 'problem'> {
    try {
      return { flow: this.loadFile(file).flow };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  }

  private hides(file: string): boolean {
    const { phoneIds } = this.limits;
    if (!phoneIds || dirname(file) !== resolve(this.folders.own)) return false;
    const content = this.cached(file);
    return content instanceof BrokenFlow || !phoneIds.map(markOfPhone).includes(content.flow.saved_from ?? '');
  }

  private readonly read = (file: string): FlowDocument => {
    const content = this.hides(file) ? new BrokenFlow({ cause: 'there is no such file' }) : this.cached(file);
    if (content instanceof BrokenFlow) throw content;
    return content;
  };

  private cached(file: string): FlowDocument | BrokenFlow {
    const { ctimeMs, size } = statSync(file, { throwIfNoEntry: false }) ?? {};
    const stamp = `${ctimeMs} ${size}`;
    const known = this.parsed.get(file);
    const content = known?.stamp === stamp ? known.content : this.parse(file);
    this.parsed.set(file, { stamp, content });
    return content;
  }

  private parse(file: string): FlowDocument | BrokenFlow {
    try {
      return parseFlowDocument(readFlowSource(file), this.checker, file);
    } catch (error) {
      return new BrokenFlow(problemOf(error));
    }
  }
}

/** A phone's id can hold its address, which does not belong in a file that may be shared. */
export function markOfPhone(id: string): string {
  return `phone-${hash('sha256', id).slice(0, 12)}`;
}

export function readFlowSource(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new BrokenFlow({ cause: stats ? 'it is not a file' : 'there is no such file' });
  if (stats.size > FLOW_LIMITS.bytes) throw new BrokenFlow({ cause: 'it is past the limit of 256 KiB' });
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new BrokenFlow({ cause: 'it is not UTF-8 text. Save it as UTF-8' });
  return new TextDecoder().decode(bytes).replace(/\r(?!\n)/g, '\n');
}

/** Whether that is a flow file under the folder, both as written and with its links followed. */
function holds(folder: string, file: string): boolean {
  const isUnder = (outer: string, inner: string): boolean => {
    const way = relative(outer, inner);
    return !isAbsolute(way) && way.split(sep)[0] !== '..';
  };
  if (!isUnder(folder, file) || !FLOW_FILE.test(basename(file)) || !existsSync(file)) return false;
  return isUnder(realpathSync(folder), realpathSync(file));
}
