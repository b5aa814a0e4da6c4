import type { PageSetUp } from '../run-page.ts';

export const setUp: PageSetUp = {
  // The page's commands are clients of a running app.
  before: (sandbox) => sandbox.startHost('tapwarden serve --practice'),
};
