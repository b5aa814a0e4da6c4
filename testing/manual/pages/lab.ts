import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SecretStore } from '../../../src/main/secrets/secret-store.ts';
import { startAppium } from '../../appium.ts';
import { startStandInGrid } from '../../stand-ins/grid.ts';
import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';

const LOGIN = 'reader:key';

export const setUp: PageSetUp = {
  async before({ folder, mac, substitutes, atClose }) {
    const appium = await startAppium();
    atClose(appium.close);
    const grid = await startStandInGrid(appium.url, { phones: [mac.phone], login: LOGIN });
    atClose(grid.close);
    const secret = `manual-${randomUUID()}`;
    atClose(() => new SecretStore({}).delete(secret));
    substitutes
      .set('grid-login', secret)
      .set('https://grid.example/wd/hub', grid.url)
      .set('http://127.0.0.1:4723', appium.url);
    mkdirSync(join(folder, 'tests'));
    writeFileSync(
      join(folder, 'tests/open.yaml'),
      'version: 1\nname: Open\nsteps: [{ launch_app: { app: Messages } }]',
    );
  },
  rules: {
    sh: (text, sandbox) => runCommands(text, sandbox, LOGIN),
    toml: (text, { home, substitutes }) =>
      writeFileSync(
        join(home, 'config.toml'),
        [...substitutes].reduce((filled, pair) => filled.replaceAll(...pair), text),
      ),
  },
};
