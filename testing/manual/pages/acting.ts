import { BUNDLE } from '../../rig.ts';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  async before(sandbox) {
    const rig = await sandbox.rig();
    await rig.open(BUNDLE.messages, 'Dana');
    await rig.must('elements');
  },
};
