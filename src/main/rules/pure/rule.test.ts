import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../../../../testing/rig.ts';
import { loadSettings } from '../../config/load-settings.ts';
import { describeRule } from './sentence.ts';

const home = temporaryFolder();
const file = join(home, 'config.toml');
afterAll(() => rmSync(home, { recursive: true }));

const NOTE = `[[policy.rules]]
name = "Morning note"
then = "allow"   # for the walk
app = "com.apple.MobileSMS"
effect = "send"
title = "Dana"
per_day = 1
`;
function load(text: string, env = {}) {
  writeFileSync(file, text);
  return loadSettings({ home, env }).values.policy.rules;
}

test('a rule reads alike with CRLF, a byte-order mark and other letter case, and from a variable', () => {
  const clean = load(`${NOTE}until = 2027-01-31T00:00:00Z\n`);
  expect(clean).toEqual([
    {
      name: 'Morning note',
      then: 'allow',
      app: ['com.apple.MobileSMS'],
      effect: ['send'],
      title: 'Dana',
      per_day: 1,
      until: new Date('2027-01-31T00:00:00Z'),
    },
  ]);
  const typed = `\uFEFF${NOTE}Until = "2027-01-31T01:00:00+01:00"\n`
    .replace('"allow"', '"Allow"')
    .replace('"send"', '["SEND"]');
  expect(load(typed.replaceAll('\n', '\r\n'))).toEqual(clean);
  expect(load('', { IOS_MCP_POLICY__RULES: JSON.stringify(clean) })).toEqual(clean);
});

test.each([
  ['title', 'tittle', 'tittle is not a field of a rule. The nearest is title'],
  ['"allow"', '"permit"', 'then must be one of allow, ask, deny'],
  ['"send"', '"sned"', 'effect must be one of send, pay'],
  ['"com.apple.MobileSMS"', '"Messages"', 'app must be a whole bundle id'],
  ['app = "com.apple.MobileSMS"', '', 'an allow must name an app'],
  ['effect = "send"', '', 'an allow must name an effect or a control'],
  ['"send"', '"pay"', 'allowing pay needs max_price'],
  ['per_day = 1', 'max_price = 30', 'max_price must be an amount in quotes'],
  ['per_day = 1', 'max_price = "30"', 'max_price must be one amount with its currency'],
  ['per_day = 1', 'max_price = "$30"\nmax_per_day = "€60"', 'max_price and max_per_day are in different currencies'],
  ['per_day = 1', 'per_day = 0', 'per_day must be 1 or more'],
  ['per_day = 1', 'until = "next week"', 'until must be a date and time'],
  ['per_day = 1', 'flow = "note"', 'allowing a flow needs flow_hash'],
  ['"allow"', '"deny"', 'per_day limits an allow'],
  ['per_day = 1', NOTE, 'another rule has that name'],
])('%s as %s stops start-up', (part, replacement, cause) => {
  expect(() => load(NOTE.replace(part, () => replacement))).toThrow(`config.toml: Rule “Morning note”: ${cause}`);
});

test('a rule without a name is known by its place, and opposite rules name each other', () => {
  expect(() => load(`${NOTE}[[policy.rules]]\nthen = "deny"`)).toThrow('Rule 2: name is missing');
  const opposite = NOTE.replace('Morning note', 'Never').replace('allow', 'deny').replace('per_day = 1', '');
  expect(() => load(NOTE + opposite)).toThrow('Rule “Never”: it has the same conditions as “Morning note”');
  expect(() => load('[policy.rules]\nname = "x"')).toThrow('Write each rule under [[policy.rules]]');
});

test('a rule is told as a sentence', () => {
  const said = (text: string) =>
    load(text).map((rule) =>
      describeRule(
        rule,
        () => 'Messages',
        (name) => `“${name}”`,
      ),
    );
  expect(said(NOTE)).toEqual(['Any agent may send in Messages on the screen “Dana”, once a day.']);
  expect(said('[[policy.rules]]\nname = "x"\nthen = "deny"\neffect = ["pay", "delete"]\nagent = "cron"')).toEqual([
    'The agent with the key “cron” may never pay or delete.',
  ]);
});
