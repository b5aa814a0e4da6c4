import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Flow, FlowFile, FlowProblem } from '../../preload/contract/flow.ts';
import { slug } from '../config/names.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { messageOf, Refusal } from '../refusal.ts';
import { BrokenFlow, FLOW_LIMITS, type FlowChecker, parseFlow } from './format.ts';

const LONGEST_ID = 60;
const FLOW_FILE = /^[^.].*\.(ya?ml|json)$/i;

export interface FlowFolders {
  /** Where flows are saved. */
  own: string;
  others: string[];
  samples?(): string | undefined;
}

/** The flow files. They are looked at on every use, so an edit needs no restart, and a broken one hides no other. */
export class FlowStore {
  private readonly parsed = new Map<string, { stamp: string; content: Pick<FlowFile, 'flow' | 'problem'> }>();

  constructor(
    private readonly folders: FlowFolders,
    readonly checker: FlowChecker,
  ) {}

  list(): FlowFile[] {
    const { own, others } = this.folders;
    const samples = this.folders.samples?.();
    const files = [own, ...others, ...(samples ? [samples] : [])].flatMap((folder) => this.filesIn(folder));
    return files.flatMap((each) => {
      const first = files.find(({ id }) => id.toLowerCase() === each.id.toLowerCase());
      if (first === each) return each;
      return each.sample
        ? []
        : { ...each, flow: undefined, problem: { cause: `its id is already taken by ${first?.file}` } };
    });
  }

  get(id: string): Flow {
    const files = this.list();
    const found = files.find((each) => each.id.toLowerCase() === id.toLowerCase());
    if (found?.flow) return found.flow;
    const ids = files.flatMap((each) => (each.flow ? each.id : [])).join(', ') || 'none';
    throw new Refusal(
      'invalid_argument',
      found?.problem ? describeProblem(found.file, found.problem) : 'No flow has that id.',
      `The flows are: ${ids}.`,
    );
  }

  /** Saves a new flow under an id made from its name. It never overwrites. */
  create(source: string): FlowFile {
    const flow = parseFlow(source, this.checker);
    const id = slug(flow.name, LONGEST_ID) || 'flow';
    if (this.list().some((each) => each.id.toLowerCase() === id)) {
      throw new Refusal('invalid_argument', `The flow ${id} exists already.`, 'Choose another name.');
    }
    const file = join(this.folders.own, `${id}.yaml`);
    mkdirSync(this.folders.own, { recursive: true, mode: 0o700 });
    writeFileSync(file, source, { flag: 'wx', mode: 0o600 });
    return { id, file, sample: false, flow };
  }

  /** For the owner's editor. A source that does not parse leaves the file as it was. */
  replace(file: string, source: string): void {
    this.assertOwn(file);
    parseFlow(source, this.checker);
    writeAtomically(file, source);
  }

  remove(file: string): void {
    this.assertOwn(file);
    rmSync(file);
  }

  private assertOwn(file: string): void {
    if (!this.list().some((each) => each.file === file && !each.sample))
      throw new Error('That is not one of your flow files.');
  }

  private filesIn(folder: string): FlowFile[] {
    const sample = folder === this.folders.samples?.();
    try {
      const names = readdirSync(folder).filter((name) => FLOW_FILE.test(name));
      return names.sort().map((name) => ({
        id: basename(name, extname(name)),
        file: join(folder, name),
        sample,
        ...this.load(join(folder, name)),
      }));
    } catch (error) {
      const isUnused = folder === this.folders.own && (error as NodeJS.ErrnoException).code === 'ENOENT';
      return isUnused ? [] : [{ id: folder, file: folder, sample, problem: { cause: messageOf(error) } }];
    }
  }

  private load(file: string): Pick<FlowFile, 'flow' | 'problem'> {
    const { ctimeMs, size } = statSync(file, { throwIfNoEntry: false }) ?? {};
    const stamp = `${ctimeMs} ${size}`;
    const known = this.parsed.get(file);
    const content = known?.stamp === stamp ? known.content : this.read(file);
    this.parsed.set(file, { stamp, content });
    return content;
  }

  private read(file: string): Pick<FlowFile, 'flow' | 'problem'> {
    try {
      return { flow: parseFlow(readFlowSource(file), this.checker) };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  }
}

export function readFlowSource(file: string): string {
  if (statSync(file).size > FLOW_LIMITS.bytes) throw new BrokenFlow({ cause: 'it is past the limit of 256 KiB' });
  return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replace(/\r(?!\n)/g, '\n');
}

export function problemOf(error: unknown): FlowProblem {
  return error instanceof BrokenFlow ? error.problem : { cause: messageOf(error) };
}

export function describeProblem(file: string, { line, cause }: FlowProblem): string {
  return `${file}${line ? `:${line}` : ''}: ${cause}`;
}
