import { z } from 'zod';
import { get, parsed } from '../webdriver/link.ts';
import { app, picture, type Questions, WebDriverReader } from '../webdriver/reader.ts';
import type { WdaLink } from './link.ts';

/** What WDA lists for a process whose bundle id it could not get. */
const UNKNOWN_APP = 'unknown';

const QUESTIONS: Questions = {
  source: (excluded) => get(`/source?format=xml&excluded_attributes=${excluded}`),
  windowSize: get('/window/size'),
  screen: get('/wda/screen'),
  isLocked: get('/wda/locked'),
  frontApp: get('/wda/activeAppInfo'),
  alertButtons: get('/wda/alert/buttons'),
};

export class WdaReader extends WebDriverReader {
  constructor(private readonly wda: WdaLink) {
    super(wda, QUESTIONS, async () => void (await wda.status()));
  }

  override async screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return parsed(picture, await this.wda.readAtOnce(get('/screenshot'), signal));
  }

  /** WDA chooses from this same list, but then snapshots the app to learn its name. */
  override async frontApp(signal: AbortSignal): Promise<string | undefined> {
    const [only, ...others] = await this.activeApps(signal);
    return only && others.length === 0 ? only : super.frontApp(signal);
  }

  override async activeApps(signal: AbortSignal): Promise<string[]> {
    const apps = await this.ask(get('/wda/apps/list'), z.array(app), signal);
    const ids = apps.map(({ bundleId }) => bundleId || UNKNOWN_APP);
    // A part of the list would pass for the whole.
    return ids.includes(UNKNOWN_APP) ? [] : ids;
  }
}
