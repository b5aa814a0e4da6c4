import { canBeBundleId } from '../../preload/contract/apps.ts';
import type { Place, TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import { appleAppName, appleAppNamed, appleApps } from '../driver/apple-apps.ts';
import type { InstalledApp } from '../driver/inventory.ts';
import { invalid, Refusal } from '../refusal.ts';
import { parseMoney } from '../rules/pure/money.ts';
import { curlyQuoted, loosely } from '../screen/text.ts';
import type { WantedTask } from '../session/task-desk.ts';
import { ANY_SITE, hasListedSuffix } from '../sites/hosts.ts';
import { sitePattern } from '../sites/pattern.ts';

type KnownApp = Pick<InstalledApp, 'bundleId' | 'name'>;

const LEAST_MINUTES = 60;
/** `com.example.shop` would also be a host under `.shop`. */
const REVERSED_NAME = /^(com|org|net)\..+\./i;

/** A task in the owner's terms: each app by its bundle id and its name, and each cap as a number. */
export function planFor({ goal, read, allow, hours = 0 }: WantedTask, installed: KnownApp[]): TaskPlan {
  const apps = [...installed, ...appleApps];
  const lines = allow.map((line) => lineFor(line, apps));
  const places = read.map((text) => (isSite(text, apps) ? siteNamed(text) : appNamed(text, apps)));
  return {
    goal,
    read: places.filter(
      (place, at) => places.findIndex(({ app, site }) => app === place.app && site === place.site) === at,
    ),
    allow: lines,
    // A short task would otherwise be a way to have its limits lifted soon.
    minutes: Math.max(LEAST_MINUTES, Math.round(hours * 60)),
  };
}

function lineFor(line: WantedTask['allow'][number], apps: KnownApp[]): TaskLine {
  const [app, site] = [line.app ? appNamed(line.app, apps) : undefined, line.site ? siteNamed(line.site) : undefined];
  const name = site?.name ?? app?.name;
  if (!name) throw invalid('Each entry of `allow` needs an `app` or a `site`.');
  const cap = line.max_price === undefined ? undefined : parseMoney(line.max_price);
  if ((line.effect.includes('pay') || line.max_price) && !cap)
    throw invalid('A payment needs `max_price`: one amount with its currency, such as "$30".');
  if (line.to && !line.effect.includes('send'))
    throw invalid('`to` is whom a message goes to, so it needs the effect "send".', 'Name a page with `title`.');
  return { ...line, app: app?.app, site: site?.site, name, cap: cap && cap.hundredths / 100 };
}

function isSite(text: string, apps: KnownApp[]): boolean {
  if (matching(text, apps).length > 0) return false;
  return /^(https?:|\*|localhost$)/i.test(text) || (hasListedSuffix(text) && !REVERSED_NAME.test(text));
}

function siteNamed(text: string): Place {
  const { data: site, error } = sitePattern.safeParse(URL.parse(text)?.hostname || text);
  if (site && site !== ANY_SITE) return { site, name: site };
  throw invalid(`The site ${curlyQuoted(text)} ${error?.issues[0]?.message ?? 'must name a host'}.`);
}

function appNamed(text: string, apps: KnownApp[]): Place {
  const exact = matching(text, apps);
  const found = exact.length > 0 ? exact : soleAppCalled(text, apps);
  const ids = [...new Set(found.map(({ bundleId }) => bundleId))];
  if (ids.length > 1)
    throw new Refusal('element_ambiguous', 'Several apps have that name.', 'Give a bundle id.', { apps: ids });
  const app = ids[0] ?? (canBeBundleId(text, { allowsWildcard: false }) ? text : undefined);
  if (!app)
    throw invalid(
      `No app is known as ${curlyQuoted(text)}.`,
      'Give its bundle id or a site’s host, or open the app first.',
    );
  // An app chooses its own name, so one that has taken the name of Apple's keeps its bundle id.
  const own = found.find(({ name }) => name && !appleAppNamed(name))?.name;
  return { app, name: appleAppName(app) ?? own ?? app };
}

/** People say “Amazon” for “Amazon Shopping”. The card has the whole name. */
function soleAppCalled(text: string, apps: KnownApp[]): KnownApp[] {
  const found = apps.filter(({ name }) => ` ${loosely(name)} `.includes(` ${loosely(text)} `));
  return new Set(found.map(({ bundleId }) => bundleId)).size === 1 ? found : [];
}

function matching(text: string, apps: KnownApp[]): KnownApp[] {
  return apps.filter(({ bundleId, name }) => [bundleId, name].some((each) => loosely(each) === loosely(text)));
}
