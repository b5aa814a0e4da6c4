import { domainToUnicode } from 'node:url';
import { type Concern, settingConcern } from '../../policy/concern.ts';
import { type Destination, destinationsOf } from '../../policy/destinations.ts';
import type { Config } from '../../policy/policy.ts';
import { domainOf, matchesSite, UNKNOWN_SITE } from '../../sites/hosts.ts';
import type { Check, Origin } from './judge.ts';
import { appTaking } from './plan.ts';

const DEEDS: Record<Destination['by'], string> = {
  opening: 'it opens',
  typing: 'it types into a page at',
  link: 'the text holds a link to',
};

/** Any text that reaches a site can carry what the agent has read, in any encoding. So the site is judged, not the text. */
export function siteCheck(config: Config): Check {
  return ({ plan, stakes, origin }) => {
    const { gate } = config.policy;
    const { screen } = stakes;
    const reached = destinationsOf(stakes, gate.words.on(screen));
    const { secretUse } = plan;
    // It is asked with the secret's own question, at the call's first input.
    if (secretUse?.site) reached.push({ host: secretUse.site, by: 'typing' });
    const isSecretsOwn = (host: string): boolean => secretUse?.isTiedHere === true && secretUse.site === host;
    const fresh = reached.filter(({ host }) => !isSiteLet(host, origin, config) && !isSecretsOwn(host));
    return gate.withSwitches({ ...screen, app: appTaking(plan, screen) }, fresh.map(newSite));
  };
}

/** Whether this caller may open a host, and type into its pages, with no question. */
function isSiteLet(host: string, { caller, phone }: Origin, { policy }: Config): boolean {
  return (
    matchesSite(policy.settings.allowed_sites, host) ||
    matchesSite(caller.ownersSites, host) ||
    matchesSite(caller.reach.task?.sites ?? [], host) ||
    caller.hasLastingYes(yesFor(host), phone)
  );
}

const yesFor = (host: string): string => `site ${domainOf(host)}`;

function newSite({ host, by }: Destination): Concern {
  const isKnown = host !== UNKNOWN_SITE;
  const domain = domainOf(host);
  const where = isKnown
    ? `${domain}${disguiseOf(domain)}, and a yes lets this agent go on using that site`
    : 'an unknown site';
  const asked = settingConcern('new_site', 'confirm_new_sites', `${DEEDS[by]} ${where}`, host);
  // The next site that cannot be read may be any other.
  return isKnown ? { ...asked, lastsAs: yesFor(host), offer: { site: host } } : asked;
}

/** A host is always shown in ASCII. This says how it would be drawn, and which letters are not what they may seem. */
function disguiseOf(domain: string): string {
  const drawn = domainToUnicode(domain);
  const letters = [...new Set(drawn.match(/\P{ASCII}/gu))].map(
    (letter) => `${letter} is U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return letters.length > 0 ? ` (drawn as “${drawn}”, in which ${letters.slice(0, 5).join(', ')})` : '';
}
