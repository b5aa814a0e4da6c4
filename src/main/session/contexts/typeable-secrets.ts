import type { Settings } from '../../config/settings.ts';
import type { OneTimeCode } from '../../policy/one-time-codes.ts';
import type { Config } from '../../policy/policy.ts';
import { isListed } from '../../policy/scope.ts';
import { Refusal } from '../../refusal.ts';
import type { Screen } from '../../screen/screen.ts';
import type { SecretStore } from '../../secrets/secret-store.ts';
import { environmentNameFor } from '../../secrets/secret-store.ts';
import { matchesSite } from '../../sites/hosts.ts';
import { until } from '../../waiting.ts';
import type { SecretUse } from '../input/plan.ts';

type Tie = Settings['secrets'][string];
export type SecretPlace = Omit<SecretUse, 'ref' | 'isTiedHere' | 'codeFrom'>;

/** Safari, its view inside other apps, Chrome, Firefox and DuckDuckGo. */
const BROWSERS = [
  'com.apple.mobilesafari',
  'com.apple.SafariViewService',
  'com.google.chrome.ios',
  'org.mozilla.ios.Firefox',
  'com.duckduckgo.mobile.ios',
];

/** The owner's secrets, as far as a tool may type them. */
export class TypeableSecrets {
  constructor(
    private readonly store: Pick<SecretStore, 'get' | 'list'>,
    private readonly labLogins: () => string[],
    private readonly config: Config,
  ) {}

  /** The refusal names the secrets that may be typed on this screen, which is how an agent learns of them. */
  async get(ref: string, screen: Pick<Screen, 'app' | 'site'>, signal: AbortSignal): Promise<string> {
    if (!this.fitsScreen(ref, screen)) throw this.refusalOf(ref, screen);
    const value = await until(this.store.get(ref), signal);
    if (value) return value;
    const stored = await until(this.store.list(), signal);
    const available = stored.map(({ name }) => name).filter((name) => this.fitsScreen(name, screen));
    const storing = `The owner can store it with \`tapwarden secret set\`, or set ${environmentNameFor(ref)} and start Tapwarden again.`;
    const hint = available.length > 0 ? `\`available\` names those for this app. ${storing}` : storing;
    throw new Refusal('secret_not_found', 'No secret has that reference.', hint, { available });
  }

  /** The one-time code that reads `[ref]` on a screen. A stored secret of that name comes first. */
  async codeNamed(ref: string, signal: AbortSignal): Promise<OneTimeCode | undefined> {
    const code = this.config.policy.redactor.secrets.codes.get(ref);
    return code && !(await until(this.store.get(ref), signal)) ? code : undefined;
  }

  /** Refuses a place that the secret's ties rule out. */
  useIn(ref: string, place: SecretPlace): SecretUse {
    if (!this.fits(ref, place)) throw this.refusalOf(ref, place);
    const { app = '', site } = place;
    const ties = this.tiesOf(ref);
    // Any app can draw an address bar, and read what is typed into a page that it shows.
    const isVouchedFor = ({ apps = [], sites }: Tie): boolean =>
      !site || (sites !== undefined && isListed(app, [...BROWSERS, ...apps]));
    return { ...place, ref, isTiedHere: ties.length > 0 && ties.every(isVouchedFor) };
  }

  private fitsScreen(ref: string, { app, site }: Pick<Screen, 'app' | 'site'>): boolean {
    return [undefined, site].some((each) => this.fits(ref, { app, site: each, isShown: false }));
  }

  private fits(ref: string, { app, site, isShown }: SecretPlace): boolean {
    const holds = ({ apps = [], sites }: Tie): boolean =>
      site && sites ? matchesSite(sites, site) && !isShown : app !== undefined && isListed(app, apps);
    return !this.isCredentials(ref) && this.tiesOf(ref).every(holds);
  }

  /** References that read the same variable are one secret, so another spelling has the same ties. */
  private tiesOf(ref: string): Tie[] {
    return Object.entries(this.config.settings.secrets).flatMap(([name, tie]) =>
      environmentNameFor(name) === environmentNameFor(ref) ? tie : [],
    );
  }

  private refusalOf(ref: string, { app = 'this app', site }: Pick<Screen, 'app' | 'site'>): Refusal {
    if (this.isCredentials(ref))
      return new Refusal(
        'action_rejected_by_policy',
        'That secret opens a lab, and is never typed.',
        'Tell your user.',
      );
    const message =
      site && this.tiesOf(ref).some(({ sites }) => sites)
        ? 'That secret goes only into the password fields of its own sites.'
        : `That secret may not be typed into ${app}.`;
    return new Refusal('app_not_allowed', message, 'Only the owner can change its `apps` and `sites`.');
  }

  private isCredentials(ref: string): boolean {
    return this.labLogins().some((login) => environmentNameFor(login) === environmentNameFor(ref));
  }
}
