import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PageSetUp } from '../run-page.ts';

const SAMPLE = new URL('../../../resources/flows/sample-search.yaml', import.meta.url);

export const setUp: PageSetUp = {
  // The chore is a saved flow, and the app is running.
  before: async (sandbox) => {
    mkdirSync(join(sandbox.home, 'flows'));
    copyFileSync(SAMPLE, join(sandbox.home, 'flows', 'morning-note.yaml'));
    sandbox.substitutes.set('/usr/local/bin/tapwarden', 'tapwarden');
    await sandbox.startHost('tapwarden serve --practice');
  },
  rules: {
    cron: (text, { run }) => run(text.trim().split(' ').slice(5).join(' ')),
    xml: (text, { run }) => {
      const [, list = ''] = /<array>(.*)<\/array>/s.exec(text) ?? [];
      return run([...list.matchAll(/<string>(.*?)<\/string>/g)].map(([, word]) => word).join(' ') || 'false');
    },
  },
};
