import { expect, test } from 'vitest';
import { domainOf, hostOf, matchesSite, UNKNOWN_SITE } from './hosts.ts';
import { sitePattern } from './pattern.ts';

test.each([
  ['https://WWW.Example.com./a', 'example.com', 'example.com'],
  ['https://example.com@shop.collect.co.uk:8443/', 'shop.collect.co.uk', 'collect.co.uk'],
  ['https://alice.github.io', 'alice.github.io', 'alice.github.io'],
  ['https://www.github.io', 'www.github.io', 'www.github.io'],
  ['http://0x7f.1/', '127.0.0.1', '127.0.0.1'],
  ['https://аpple.com', 'xn--pple-43d.com', 'xn--pple-43d.com'],
])('%s has the host %s, under %s', (address, host, domain) => {
  expect([hostOf(address), domainOf(host)]).toEqual([host, domain]);
});

test.each([
  [' HTTPS://www.Example.com/ ', 'example.com', true],
  ['example.com', 'shop.example.com', false],
  ['*.example.com', 'example.com', true],
  ['*.example.com', 'a.b.example.com', true],
  ['*.example.com', 'notexample.com', false],
  ['*.example.com', 'example.com.collect.example', false],
  ['*.www.example.com', 'shop.example.com', false],
  ['*.amazonaws.com', 'anyone.s3.amazonaws.com', false],
  ['bücher.de', 'xn--bcher-kva.de', true],
  ['[::1]', '[::1]', true],
  ['*.example.com', UNKNOWN_SITE, false],
  ['*', UNKNOWN_SITE, true],
])('the pattern %j on %s: %s', (written, host, matches) => {
  expect(matchesSite([sitePattern.parse(written)], host)).toBe(matches);
});

test.each([
  '',
  '*.com',
  '*.co.uk',
  '*.github.io',
  'example.com/a',
  'example.com:80',
  'ex*.com',
  'a.com, b.com',
  UNKNOWN_SITE,
])('%j is no pattern', (written) => expect(sitePattern.safeParse(written).success).toBe(false));
