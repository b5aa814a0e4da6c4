import { parse } from 'tldts';
import { domainOf, hostOf, UNKNOWN_SITE } from './hosts.ts';

/** An address in running text. `carriesData` unless it is a registered name and no more, such as `example.com`. */
export interface WrittenAddress {
  text: string;
  host: string;
  carriesData: boolean;
}

const WEB_SCHEME = /^https?:/i;
const OTHER_SCHEME = /^(?:[a-z][\w+.-]*:\/\/|javascript:|data:)/i;
/** Not in the suffix list, but a network of one's own may serve them. */
const LOCAL_SUFFIX = /(?:^|\.)(?:example|test|localhost|local|internal|lan)$/;
/** From a scheme, or else from a letter or digit, to the next space, quotation mark or end of a clause. */
const CANDIDATE = /https?:[^\s"<>“”]+|[\p{L}\p{N}](?:(?!https?:)[^\s"<>“”(),;，、「」])*/giu;

/** The host that a browser's address bar would open. Nothing, for words that it would search for. */
export function hostOpenedBy(entered: string): string | undefined {
  const text = entered.replace(/\p{Cf}/gu, '').trim();
  if (WEB_SCHEME.test(text)) return hostOf(text) ?? UNKNOWN_SITE;
  if (OTHER_SCHEME.test(text)) return UNKNOWN_SITE;
  const host = hostOf(`https://${text}`);
  if (!host) return /^[a-z][\w+.-]*:\S+$/i.test(text) ? UNKNOWN_SITE : undefined;
  // The parser takes a plain number for an IP address, which a browser does only if more follows.
  if (/^\d+(?:\.\d+){0,2}$/.test(text)) return undefined;
  return /[.:]/.test(host) || /[/\\:]/.test(text) || host === 'localhost' ? host : undefined;
}

/** What iOS or an app may turn into a link. An email address is none. */
export function addressesIn(text: string): WrittenAddress[] {
  return [...text.replace(/\p{Cf}/gu, '').matchAll(CANDIDATE)].flatMap(([match]) => {
    const written = match.replace(/(?<![.,;:!?)'’。])[.,;:!?)'’。]+$/u, '');
    const hasScheme = WEB_SCHEME.test(written);
    const url = URL.parse(hasScheme ? written : `https://${written}`);
    const host = url && hostOf(url.href);
    if (!url || !host) return [];
    const hasPath = url.pathname !== '/' || url.search !== '' || url.hash !== '';
    if (!hasScheme && ((url.username && !hasPath) || !couldResolve(host, written))) return [];
    return {
      text: written,
      host,
      carriesData: hasPath || Boolean(url.username || url.port) || domainOf(host) !== host,
    };
  });
}

/** Patterns for the hosts that these texts name, with their subdomains. */
export function sitesWrittenIn(...texts: string[]): string[] {
  return [...new Set(texts.flatMap(addressesIn).map(({ host }) => `*.${host}`))];
}

function couldResolve(host: string, written: string): boolean {
  const { isIp, isIcann, domain } = parse(host, { extractHostname: false });
  if (isIp) return written.startsWith(host);
  return host === 'localhost' || (domain !== null && (isIcann === true || LOCAL_SUFFIX.test(host)));
}
