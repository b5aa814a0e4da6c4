import { CommandError } from '../driver/errors.ts';
import { APP_KEYS, appsIn, type InstalledApp } from '../driver/inventory.ts';
import { Refusal } from '../refusal.ts';
import type { Link } from '../webdriver/link.ts';
import { mobile } from './commands.ts';

/** Appium asks the phone over its cable, for one kind of app at a time. It has no list for a simulator. */
export async function listApps(link: Pick<Link, 'read'>): Promise<InstalledApp[]> {
  const { signal } = new AbortController();
  const listOf = async (applicationType: 'User' | 'System'): Promise<InstalledApp[]> =>
    appsIn(await link.read(mobile('listApps', { applicationType, returnAttributes: APP_KEYS }), signal));
  try {
    const apps = [...(await listOf('User')), ...(await listOf('System'))];
    return [...new Map(apps.map((app) => [app.bundleId, app])).values()];
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new Refusal(
      'not_supported',
      `Appium could not list the apps, for which it needs a real phone on its own cable: ${error.message}`,
      'phone_launch_app takes a bundle id, or the name under a Home icon.',
    );
  }
}
