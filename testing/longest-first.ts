import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The files that take more than about 20 s. */
const LONG_FILES = [
  'src/main/session/input/judge.determined-agent.test.ts',
  'src/main/device/runner.test.ts',
  'src/main/session/input/verifier.test.ts',
  'src/main/cli/program.manual.test.ts',
  'src/main/flows/cli/command.test.ts',
  'src/main/phones/open-phone.test.ts',
  'src/main/live-check/live-check.test.ts',
  'src/main/cli/cli.test.ts',
  'src/main/tasks/tasks.test.ts',
  'src/main/cli/ask.test.ts',
  'src/main/session/input/judge.honest-work.test.ts',
  'src/main/session/output/output-filter.privacy.test.ts',
  'testing/released/interface.test.ts',
  'src/main/session/observe/settler.quick-reads.test.ts',
  'src/main/mcp/host-client.test.ts',
];

/** A fresh clone has no timings, so Vitest goes by size. A small, long file would then run last, with a core idle. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // This throws for a file that has been renamed.
    const long = LONG_FILES.map((file) => realpathSync(resolve(this.ctx.config.root, file)));
    const isLong = ({ moduleId }: TestSpecification) => long.includes(resolve(moduleId));
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}
