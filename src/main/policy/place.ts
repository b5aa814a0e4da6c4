import type { Place } from '../../preload/contract/task.ts';
import { appleAppName } from '../driver/apple-apps.ts';
import type { Screen } from '../screen/screen.ts';
import { curlyQuoted, plain } from '../screen/text.ts';
import { UNKNOWN_SITE } from '../sites/hosts.ts';

/** Its name is for a card: `“Messages”`, or `the site “example.com”`. */
export function placeShown(screen: Screen): Place {
  const { app, site } = screen;
  const appName = curlyQuoted(appNameOf(screen) ?? app ?? 'an unknown app');
  if (site === undefined) return { app, name: appName };
  // A host's name has at most 253 characters, and its end says whose it is.
  return { app, site, name: site === UNKNOWN_SITE ? `a web page in ${appName}` : `the site ${curlyQuoted(site, 253)}` };
}

/** The root of an app's own tree carries the name under its icon. Under a system alert the tree is another app's. */
export function appNameOf({ app, source, alert }: Screen): string | undefined {
  const isOwnTree = source.bundleId ? source.bundleId === app : !alert || source.root.label !== 'SpringBoard';
  const ownName = isOwnTree ? plain(source.root.label ?? '') : '';
  return app && (appleAppName(app) ?? (ownName || undefined));
}
