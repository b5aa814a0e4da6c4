import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  // The page's own commands run its flow, under this name.
  rules: { yaml: (text, { folder }) => writeFileSync(join(folder, 'search.yaml'), text, { flag: 'wx' }) },
};
