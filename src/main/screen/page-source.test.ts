import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { app, linesOf, node, toJson, toXml } from '../../../testing/trees.ts';
import { messageOf, Refusal } from '../refusal.ts';
import { parsePageSource } from './page-source.ts';
import { readScreen } from './screen.ts';

const tree = app([
  node('Button', { label: 'PRIVATE & <"é">\n😀', id: 'go', enabled: false }),
  node('TextField', { value: 'PRIVATE', placeholder: 'Name', visible: false }),
]);
const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${toXml(tree).replaceAll('><', '>\n<')}\n`;
const json = JSON.stringify(toJson(tree), null, 2);
const listed = (source: string) => linesOf(readScreen(parsePageSource(source)), { includeHidden: true });

test.each([
  ["WDA's XML", xml],
  ["WDA's JSON", json],
  ["Appium's XML", `<?xml version="1.0"?><AppiumAUT>${toXml(tree)}</AppiumAUT>`],
  ['XML in a reply', JSON.stringify({ value: xml, sessionId: 'a' })],
  ['JSON in a reply', `{"value":${json},"sessionId":null}`],
  ['XML with a byte order mark and CRLF', `\ufeff${xml.replaceAll('\n', '\r\n')}`],
  ['JSON with a byte order mark and CRLF', `\ufeff${json.replaceAll('\n', '\r\n')}`],
  [
    'JSON with prefixed types and true booleans',
    json.replaceAll('"type": "', '"type": "XCUIElementType').replaceAll('"1"', 'true'),
  ],
])('reads %s', (_, source) => {
  expect(listed(source)).toEqual([
    'e0 Button "PRIVATE & <\\"é\\">\\n😀" id=go 0,100,100,40 disabled',
    'e1 TextField value="PRIVATE" placeholder="Name" 0,100,100,40 hidden',
  ]);
});

test('rounds a rect, and does not guess at one that is partly unreadable', () => {
  const rectWith = (y: unknown) =>
    parsePageSource(JSON.stringify({ type: 'Key', rect: { x: 1.6, y, width: 4, height: 5 } })).root.rect;
  expect(rectWith('-3')).toEqual({ x: 2, y: -3, width: 4, height: 5 });
  for (const y of ['inf', '', null, 1e300]) expect(rectWith(y)).toEqual({ x: 0, y: 0, width: 0, height: 0 });
});

test.each([
  ['', 'it is empty'],
  ['PRIVATE', 'neither XML nor JSON'],
  ['<hierarchy PRIVATE="1"/>', 'not the XML of an iOS screen'],
  ['<AppiumAUT/>', 'no elements'],
  ['<AppiumAUT><AppiumAUT/></AppiumAUT>', 'not the XML of an iOS screen'],
  ['<XCUIElementTypePRIVATE>', 'malformed or cut short at line 1'],
  ['<XCUIElementTypeOther PRIVATE="1" PRIVATE="2"/>', 'malformed'],
  ['<!DOCTYPE a [<!ENTITY e "PRIVATE">]><XCUIElementTypeOther label="&e;"/>', 'a DTD is not allowed'],
  ['{"type": PRIVATE}', 'JSON is malformed'],
  ['{"value":{"error":"PRIVATE"}}', 'an error reply'],
  ['{"type":"Other","children":[null]}', 'has no type'],
  ['{"type":"Other","children":"PRIVATE"}', 'not a list'],
])('refuses %j without quoting it', (source, cause) => {
  expect(() => parsePageSource(source)).toThrow(cause);
  expect(() => parsePageSource(source)).not.toThrow('PRIVATE');
});

describe('limits', () => {
  const OPEN = '<XCUIElementTypeOther label="a" x="0" y="0" width="9" height="9">';
  const CLOSE = '</XCUIElementTypeOther>';
  const wide = {
    XML: (count: number) => `${OPEN}${'<XCUIElementTypeKey/>'.repeat(count - 1)}${CLOSE}`,
    JSON: (count: number) => `{"type":"Other","children":[${'{"type":"Key"},'.repeat(count - 2)}{"type":"Key"}]}`,
  };
  const deep = {
    XML: (levels: number) => `<AppiumAUT>${OPEN.repeat(levels)}${CLOSE.repeat(levels)}</AppiumAUT>`,
    JSON: (levels: number) =>
      `{"value":${'{"type":"Other","rect":{"x":0,"y":0,"width":9,"height":9},"children":['.repeat(levels)}${']}'.repeat(levels)}}`,
  };
  const past = (limit: string) =>
    expect.objectContaining({ code: 'too_large', message: expect.stringContaining(limit) });

  test.each(['XML', 'JSON'] as const)('50,000 nodes of %s', (format) => {
    expect(readScreen(parsePageSource(wide[format](50_000))).source.nodes).toHaveLength(50_000);
    for (const count of [50_001, 1_000_000])
      expect(() => parsePageSource(wide[format](count))).toThrow(past('50,000 nodes'));
  });

  test.each(['XML', 'JSON'] as const)('500 levels of %s', (format) => {
    expect(readScreen(parsePageSource(deep[format](500))).source.depth).toBe(499);
    for (const levels of [501, 200_000])
      expect(() => parsePageSource(deep[format](levels))).toThrow(past('500 levels'));
  });

  test('32 MiB, counted in bytes', () => {
    const most = 32 * 1024 * 1024;
    expect(parsePageSource(xml.padEnd(most - Buffer.byteLength(xml) + xml.length)).nodes).toHaveLength(4);
    for (const source of [xml.padEnd(most), xml.padEnd(3 * most)])
      expect(() => parsePageSource(source)).toThrow(past('32 MiB'));
  });

  test('bulk that is no element is refused before it is parsed', () => {
    const names = Array.from({ length: 1000 }, (_, at) => `a${at}`);
    expect(() => parsePageSource(`{"a":${'['.repeat(1e6)}`)).toThrow(past('500 levels'));
    expect(() => parsePageSource(`{"a":[${'[],'.repeat(1e6)}`)).toThrow(past('50,000 nodes'));
    expect(() => parsePageSource(`{"a":[{"${names.join('":1},{"')}":1}]}`)).toThrow(past('100 attribute'));
    expect(() => parsePageSource(`<XCUIElementTypeOther ${names.join('="" ')}`)).toThrow(past('100 attribute'));
  });

  test('brackets and keys inside text do not count', () => {
    const label = '\\"type":[{'.repeat(60_000);
    expect(parsePageSource(JSON.stringify({ type: 'Other', label })).root.label).toBe(label);
  });
});

test('a mangled source is read or clearly refused, and never quoted', () => {
  const junk = fc.oneof(
    fc.constantFrom('', '<', '>', '"', '&', '{', '[', ']', '\\', '\0', 'null', '&#0;', '<!--'),
    fc.string(),
  );
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.oneof(fc.nat(3), fc.nat(500)), junk), {
    minLength: 1,
    maxLength: 3,
  });
  const REFUSAL = /^The page source cannot be read: [a-zA-Z0-9, -]+\.$/;
  fc.assert(
    fc.property(fc.constantFrom(xml, json, JSON.stringify({ value: xml })), edits, (whole, changes) => {
      let source = whole;
      for (const [place, length, inserted] of changes) {
        const at = place % (source.length + 1);
        source = source.slice(0, at) + inserted + source.slice(at + length);
      }
      try {
        listed(source);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(messageOf(error)).toMatch(REFUSAL);
        expect(messageOf(error)).not.toMatch(/PRIVATE|XCUI/);
      }
    }),
    { seed: 3, numRuns: 2000 },
  );
});
