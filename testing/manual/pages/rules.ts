import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { PageSetUp } from '../run-page.ts';

let cronCommand: string | undefined;

export const setUp: PageSetUp = {
  rules: {
    cron: (text, { home, mac, run, substitutes }) => {
      // A phone is saved, and an empty log stands for the next day, when the rule holds again.
      appendFileSync(join(home, 'config.toml'), `[instances.default]\nwda = "${mac.phone.wdaUrl}"\n`);
      for (const name of ['audit.db', 'audit-mark.json']) rmSync(join(home, name));
      substitutes.set('/usr/local/bin/tapwarden', 'tapwarden');
      cronCommand = text.trim().split(' ').slice(5).join(' ');
      return run(cronCommand);
    },
    // launchd runs the command that cron has just run.
    xml: (text) => {
      const [, list = ''] = /<array>(.*)<\/array>/s.exec(text) ?? [];
      expect([...list.matchAll(/<string>(.*?)<\/string>/g)].map(([, word]) => word).join(' ')).toBe(cronCommand);
    },
  },
};
