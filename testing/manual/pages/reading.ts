import { BUNDLE } from '../../rig.ts';
import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  before: async ({ rig }) => (await rig()).open(BUNDLE.messages, 'Dana'),
};
