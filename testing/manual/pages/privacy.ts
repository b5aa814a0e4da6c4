import { BUNDLE } from '../../rig.ts';
import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  before: async ({ rig, substitutes }) => {
    // Outside Linux the keychain is the owner's own, and may hold a secret of the name that the page deletes.
    substitutes.set('icloud-password', `manual-test-${process.pid}`);
    await (await rig()).open(BUNDLE.messages, 'Sam');
  },
  rules: { sh: (text, sandbox) => runCommands(text, sandbox, 'a throw-away value\n') },
};
