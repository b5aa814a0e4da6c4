import { getDomain, parse } from 'tldts';

/** Stands for the host of a web page that does not show its address. No real host has brackets like these. */
export const UNKNOWN_SITE = '(unknown)';
export const ANY_SITE = '*';

/** With the list's private part, `alice.github.io` and `bob.github.io` have different owners. */
const SUFFIX_LIST = { allowPrivateDomains: true, extractHostname: false };

/** A web address's host, in ASCII. It has no `www.`, since Safari's bar leaves that out. */
export function hostOf(address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const host = url.hostname.replace(/\.$/, '');
  return host.startsWith('www.') && domainOf(host) !== host ? host.slice('www.'.length) : host;
}

/** The part of a host that somebody registered: `example.co.uk` for `shop.example.co.uk`. */
export function domainOf(host: string): string {
  return getDomain(host, SUFFIX_LIST) ?? host;
}

/** Anyone can get a name under it, as under `co.uk` or `github.io`. */
export function isPublicSuffix(host: string): boolean {
  const { domain, isIp } = parse(host, SUFFIX_LIST);
  return !domain && !isIp;
}

/** `*.example.com` takes in `example.com` and its subdomains, but for those that the suffix list gives to others. */
export function matchesSite(patterns: readonly string[], host: string | undefined): boolean {
  if (host === undefined) return false;
  return patterns.some((pattern) => {
    if (!pattern.startsWith('*.')) return pattern === ANY_SITE || pattern === host;
    const base = pattern.slice('*.'.length);
    return `.${host}`.endsWith(`.${base}`) && domainOf(host) === domainOf(base);
  });
}

/** As `matchesSite`, but `*` names no site. */
export function namesSite(patterns: readonly string[], host: string | undefined): boolean {
  const named = patterns.filter((pattern) => pattern !== ANY_SITE);
  return matchesSite(named, host);
}

/** It is an IP address, or ends as names on the internet or in examples do. */
export function hasListedSuffix(host: string): boolean {
  const { isIcann, isPrivate, isIp } = parse(host.toLowerCase(), SUFFIX_LIST);
  return host.includes('.') && Boolean(isIcann || isPrivate || isIp || /\.(example|test|local)$/i.test(host));
}
