import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeTraceFile } from '../../cli/trace.ts';
import { firstFree, slug } from '../../config/names.ts';
import { SHAREABLE, writeAtomically } from '../../config/write-atomically.ts';
import type { FlowReport } from '../report.ts';
import type { TestCase } from './cases.ts';
import { MOST_RETRIES } from './suite.ts';

const LONGEST_NAME = 60;
const FAILURE_FILES = { message: 'failure.txt', picture: 'failure.jpg', screen: 'screen.txt', trace: 'trace.html' };

/** Keeps what each attempt leaves, in a folder of its own. */
export class Artifacts {
  private readonly names = new Map<TestCase, string>();

  constructor(
    private readonly root: string,
    cases: TestCase[],
    private readonly config: string | undefined,
  ) {
    for (const each of cases) {
      const name = `${slug(each.loaded?.flow.name ?? '', LONGEST_NAME) || 'flow'}${each.row ? `-row-${each.row}` : ''}`;
      this.names.set(each, firstFree(name, '-', [...this.names.values()]));
    }
  }

  /** Answers with the files that it wrote. `message` is there if the attempt failed. */
  async keep(
    test: TestCase,
    retry: number,
    report: FlowReport | undefined,
    message: string | undefined,
  ): Promise<string[]> {
    const folderOf = (at: number): string =>
      resolve(this.root, `${this.names.get(test)}${at > 0 ? `.retry-${at}` : ''}`);
    const folder = folderOf(retry);
    const { seq, failure, screenshots = [] } = report ?? {};
    const written: string[] = [];
    const write = (name: string, content: string | undefined, encoding: BufferEncoding): void => {
      if (!content) return;
      mkdirSync(folder, { recursive: true });
      writeAtomically(join(folder, name), Buffer.from(content, encoding), { mode: SHAREABLE });
      written.push(join(folder, name));
    };
    // An earlier run's failure must not be taken for this one's.
    for (let at = retry; at <= MOST_RETRIES; at++)
      for (const name of Object.values(FAILURE_FILES)) rmSync(join(folderOf(at), name), { force: true });
    write(FAILURE_FILES.message, message && `${test.name}\n${message}\n`, 'utf8');
    write(FAILURE_FILES.picture, failure?.picture, 'base64');
    write(FAILURE_FILES.screen, failure?.screen && `${failure.screen}\n`, 'utf8');
    const taken = ['failure'];
    for (const { name, picture } of screenshots) {
      taken.push(firstFree(slug(name, LONGEST_NAME) || 'screenshot', '-', taken));
      write(`${taken.at(-1)}.jpg`, picture, 'base64');
    }
    if (!message || seq === undefined) return written;
    const trace = join(folder, FAILURE_FILES.trace);
    await writeTraceFile(trace, { withSteps: seq }, { config: this.config, mode: SHAREABLE });
    return [...written, trace];
  }
}
