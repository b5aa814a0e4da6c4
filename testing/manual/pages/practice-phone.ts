import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuoted } from '../../shell.ts';
import { ROOT } from '../markdown.ts';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  rules: {
    // The script imports from ./src, as a file in the project's root would.
    ts: (text, sandbox) => {
      const script = join(sandbox.folder, 'shown.mts');
      writeFileSync(script, text);
      symlinkSync(join(ROOT, 'src'), join(sandbox.folder, 'src'));
      return sandbox.run(`cd ${shellQuoted(ROOT)} && npm run -s ts -- ${shellQuoted(script)}`);
    },
  },
};
