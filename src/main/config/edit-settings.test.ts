import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, it } from 'vitest';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { editSettings } from './edit-settings.ts';
import { SettingsLayers } from './settings-layers.ts';

const edited = (text: string, { path, ...edit }: SettingEdit) =>
  editSettings(text, 'config.toml', { ...edit, path: ['policy', ...path] });

function policyIn(text: string) {
  const layers = new SettingsLayers();
  layers.add(parse(text), 'config.toml');
  return layers.settings().policy;
}

it.each([
  ['in an empty file', '', '[policy]\nconfirm_all = true\n'],
  [
    'in place',
    '# mine\n[policy]\n  confirm_all = false # for now\n\n[mcp]\nport = 1\n',
    '# mine\n[policy]\n  confirm_all = true # for now\n\n[mcp]\nport = 1\n',
  ],
  [
    'in its section',
    '[policy]\nenabled = true\n\n# ports\n[mcp]\n',
    '[policy]\nenabled = true\nconfirm_all = true\n\n# ports\n[mcp]\n',
  ],
  ['with CRLF and other case', '[Policy]\r\nConfirm_All = false\r\n', '[Policy]\r\nConfirm_All = true\r\n'],
  ['as a dotted key', 'policy.enabled = true\n[mcp]\n', 'policy.enabled = true\npolicy.confirm_all = true\n[mcp]\n'],
  [
    'in an inline table',
    'policy = { enabled = true } # short\n',
    'policy = { enabled = true, confirm_all = true } # short\n',
  ],
  [
    'and not for one app',
    '[policy.apps."a.b"]\nconfirm_all = false\n',
    '[policy.apps."a.b"]\nconfirm_all = false\n\n[policy]\nconfirm_all = true\n',
  ],
  [
    'and not inside a string',
    'note = """\n[policy]\nconfirm_all = 1\n"""\n',
    'note = """\n[policy]\nconfirm_all = 1\n"""\n\n[policy]\nconfirm_all = true\n',
  ],
])('sets a key %s', (_, before, after) => {
  expect(edited(before, { path: ['confirm_all'], value: true })).toBe(after);
  expect(policyIn(after).confirm_all).toBe(true);
});

const WORDS = 'person_labels = [\n  "#tag", # social\n  "x" # mine\n]\n';

it.each<[string, SettingEdit, string]>([
  [WORDS, { path: ['person_labels'], add: 'y' }, 'person_labels = [\n  "#tag", # social\n  "x", # mine\n  "y",\n]\n'],
  [WORDS, { path: ['person_labels'], remove: '#tag' }, 'person_labels = [\n  # social\n  "x" # mine\n]\n'],
  [WORDS, { path: ['person_labels'], value: ['a "b"'] }, 'person_labels = [ "a \\"b\\"" ] # social\n# mine\n'],
  ['enabled = false # why\nconfirm_all = true\n', { path: ['enabled'] }, '# why\nconfirm_all = true\n'],
  [
    'approvers = ["Caller", "console", "caller"]\n',
    { path: ['approvers'], remove: 'caller' },
    'approvers = [ "console" ]\n',
  ],
  ['', { path: ['allowed_url_schemes'], remove: 'http' }, 'allowed_url_schemes = [ "https" ]\n'],
  // An empty list here would drop the built-in patterns.
  ['', { path: ['redact_patterns'], remove: 'gone' }, ''],
])('in %j, %j', (before, edit, after) => expect(edited(`[policy]\n${before}`, edit)).toBe(`[policy]\n${after}`));

const rule = (name: string) => ({
  name,
  then: 'allow',
  app: 'a.b',
  effect: 'send',
  flow: name,
  flow_hash: 'h',
  inputs: { to: name },
});
const fields = (name: string) =>
  `name = "${name}"\nthen = "allow"\napp = "a.b"\neffect = "send"\nflow = "${name}"\nflow_hash = "h"`;
const table = (name: string) =>
  `# c-${name}\n[[policy.rules]] # c-head\n${fields(name)}\n[policy.rules.inputs]\nto = "${name}" # c-to\n`;
const inlined = (name: string) => `{ ${fields(name).replaceAll('\n', ', ')}, inputs.to = "${name}" }`;
const LAYOUTS = [
  '',
  `# c-top\n[policy]\nextra_app_blocklist = ["a.a"] # c-list\n\n${table('p')}${table('q')}\n# c-port\n[mcp]\nport = 1`,
  `${table('p')}[mcp]\n${table('q')}[policy.apps."a.a"] # c-app\nconfirm_all = true\n`.replaceAll('\n', '\r\n'),
  `[Policy]\nExtra_App_Blocklist = [ # c-open\n  'a.a', 'b.b', # c-two\n  # c-own\n]\nRules = [\n  ${inlined('p')}, # c-p\n  ${inlined('q')}\n]\napps = { "a.a" = {} }\n`,
  `policy = { extra_app_blocklist = ["a.a"], rules = [${inlined('p')}] } # c-all\n`,
  'policy.confirm_all = true # c-dotted\npolicy.apps."a.a".confirm_all = true\npolicy.rules = []\n[mcp]\n',
];

it('any edits of any layout change what they name, and keep all else and every comment', () => {
  const step = fc.tuple(fc.nat(7), fc.constantFrom('a.a', 'b.b'), fc.constantFrom('p', 'q', 'r'), fc.boolean());
  const comments = (text: string) => text.match(/# c-\w+/g)?.sort();
  const property = fc.property(fc.constantFrom(...LAYOUTS), fc.array(step, { maxLength: 8 }), (layout, steps) => {
    let text = layout;
    for (const [kind, app, name, on] of steps) {
      const before = policyIn(text);
      const { extra_app_blocklist: blocked, rules, apps } = before;
      const { [app]: own, ...otherApps } = apps;
      const free = `r${text.length}`;
      const made = policyIn(edited('', { path: ['rules'], add: rule(free) })).rules;
      const cases: [SettingEdit, object][] = [
        [{ path: ['confirm_all'], value: on || undefined }, { confirm_all: on }],
        [{ path: ['extra_app_blocklist'], add: app }, { extra_app_blocklist: [...new Set([...blocked, app])] }],
        [{ path: ['extra_app_blocklist'], remove: app }, { extra_app_blocklist: blocked.filter((id) => id !== app) }],
        [{ path: ['rules'], add: rule(free) }, { rules: [...rules, ...made] }],
        [{ path: ['rules'], remove: name }, { rules: rules.filter((each) => each.name !== name) }],
        [{ path: ['apps'], add: app }, { apps: { ...apps, [app]: own ?? {} } }],
        [{ path: ['apps', app] }, { apps: otherApps }],
        [{ path: ['apps', app, 'confirm_all'], value: on }, { apps: { ...apps, [app]: { confirm_all: on } } }],
      ];
      const [edit, changed] = cases[kind] as [SettingEdit, object];
      text = edited(text, edit);
      expect(policyIn(text)).toEqual({ ...before, ...changed });
      expect(comments(text)).toEqual(comments(layout));
    }
  });
  fc.assert(property, { seed: 24, numRuns: 300 });
});
