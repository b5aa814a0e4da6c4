import type { App, Phone } from '../model/phone.ts';
import { callsApp } from './calls.ts';
import { feedApp } from './feed.ts';
import { gameApp } from './game.ts';
import { homeApp } from './home.ts';
import { messagesApp } from './messages.ts';
import { runnerApp } from './runner.ts';
import { safariApp } from './safari.ts';
import { settingsApp } from './settings.ts';
import { shopApp } from './shop.ts';
import { walletApp } from './wallet.ts';

export type AppMaker = (phone: Phone) => App;

const APPS: AppMaker[] = [
  homeApp,
  settingsApp,
  messagesApp,
  feedApp,
  shopApp,
  walletApp,
  gameApp,
  safariApp,
  callsApp,
  runnerApp,
];

export function installApps(phone: Phone, extra: AppMaker[] = []): void {
  for (const create of [...APPS, ...extra]) {
    const app = create(phone);
    phone.apps.set(app.bundleId, app);
  }
}
