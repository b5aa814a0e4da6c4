import { fileURLToPath } from 'node:url';
import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';

const SAMPLE = fileURLToPath(new URL('../../../resources/flows/sample-search.yaml', import.meta.url));

export const setUp: PageSetUp = {
  // A trace needs a run to export.
  before: (sandbox) => runCommands(`tapwarden flow run --practice "${SAMPLE}"`, sandbox),
};
