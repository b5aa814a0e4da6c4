import type { App } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';
import { homeApp } from './home.ts';
import { messagesApp } from './messages.ts';
import { runnerApp } from './runner.ts';
import { settingsApp } from './settings.ts';

const APPS: ((phone: Phone) => App)[] = [homeApp, settingsApp, messagesApp, runnerApp];

export function installApps(phone: Phone): void {
  for (const create of APPS) {
    const app = create(phone);
    phone.apps.set(app.bundleId, app);
  }
}
