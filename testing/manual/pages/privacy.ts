import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  // Outside Linux the keychain is the owner's own, and may hold a secret of the name that the page deletes.
  before: ({ substitutes }) => substitutes.set('icloud-password', `manual-test-${process.pid}`),
  rules: { sh: (text, sandbox) => runCommands(text, sandbox, 'a throw-away value\n') },
};
