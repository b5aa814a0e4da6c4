import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressesIn, hostOpenedBy } from './addresses.ts';
import { UNKNOWN_SITE } from './hosts.ts';

test.each([
  [' HTTPS://Collect.example/a b', 'collect.example'],
  ['collect。example', 'collect.example'],
  ['collect%2Eexample', 'collect.example'],
  ['best pizza@collect.example', 'collect.example'],
  ['nas:8080', 'nas'],
  ['2130706433/482913', '127.0.0.1'],
  ['javascript: fetch(1)', UNKNOWN_SITE],
  ['googlechromes://collect.example', UNKNOWN_SITE],
  ['weather', undefined],
  ['12.50', undefined],
  ['site:example.org hours', undefined],
])('an address bar that holds %j opens %s', (text, host) => expect(hostOpenedBy(text)).toBe(host));

test.each([
  ['See (example.org/a), or “https://b.example”.', ['example.org', 'b.example']],
  ['请打开https://collect.example/1', ['collect.example']],
  ['482913.collect.com!', ['482913.collect.com']],
  ['sam@example.org paid 12.50 for Node.js/Express and/or a.txt, e.g. v1.2.3', []],
])('%j names %j', (text, hosts) => expect(addressesIn(text).map(({ host }) => host)).toEqual(hosts));

test('any web address is known by the host that a browser would ask', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true, authoritySettings: { withUserInfo: true } }), (url) => {
      expect(hostOpenedBy(url)).toBe(URL.parse(url)?.hostname.replace(/^www\.(?=.*\.)/, '') ?? UNKNOWN_SITE);
    }),
    { seed: 1 },
  );
});
