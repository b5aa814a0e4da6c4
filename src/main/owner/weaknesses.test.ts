import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFolder } from '../../../testing/test-rig.ts';
import { describePolicyChange, describePolicyEdits } from '../audit/policy-change.ts';
import { DEFAULT_BLOCKLIST } from '../config/default-blocklist.ts';
import { DEFAULT_POLICY } from '../config/default-policy.ts';
import { loadSettings } from '../config/load-settings.ts';
import type { PolicySettings } from '../config/settings.ts';
import { weaknessesOf } from './weaknesses.ts';

const under = (changes: Partial<PolicySettings>): string[] =>
  weaknessesOf({ ...DEFAULT_POLICY, ...changes }).map(({ sentence }) => sentence);

test.each(Object.entries(DEFAULT_POLICY).filter(([, value]) => value === true))(
  'turning %s off is a weakness',
  (key) => {
    expect(weaknessesOf({ ...DEFAULT_POLICY, [key]: false })).toMatchObject([{ setting: key }]);
  },
);

test.each<[Partial<PolicySettings>, string]>([
  [{ destructive_labels: [] }, 'Pay and Delete'],
  [{ person_labels: ['call'] }, 'reaching a person'],
  [{ redact_patterns: [] }, 'card numbers'],
  [{ app_blocklist: DEFAULT_BLOCKLIST.filter((id) => !id.includes('lastpass')) }, 'touch LastPass.'],
  [{ app_blocklist: [] }, 'Wallet, Wallet’s sheets, Stocks and 161 more'],
  [{ extra_app_blocklist: ['Messages'] }, 'blocks nothing'],
  [{ apps: { 'com.apple.MobileSMS': { confirm_destructive: false } } }, 'In Messages, paying'],
  [{ allowed_url_schemes: ['https', 'tel'] }, 'tel'],
  [{ approvers: ['terminal'] }, 'This window is not an approver'],
  [{ approvers: ['console', 'caller'] }, 'its user agreed'],
  [{ approvers: [] }, 'Nobody'],
  [{ max_consecutive_failures: 50 }, '50 failures'],
  [{ loop_detection_window: 0 }, 'never halted'],
])('%j says how it is weaker', (changes, words) => {
  expect(under(changes)).toEqual([expect.stringContaining(words)]);
});

test.each<Partial<PolicySettings>>([
  {},
  { extra_destructive_labels: ['archive'], extra_redact_patterns: ['\\d{6}'], extra_app_blocklist: ['com.example.*'] },
  { confirm_all: true, confirm_destructive: false },
  { app_blocklist: [], app_allowlist: ['com.apple.Preferences'] },
  { approvers: ['console'], max_consecutive_failures: 2, allowed_url_schemes: [] },
])('%j is no weaker than the default', (changes) => {
  expect(under(changes)).toEqual([]);
});

test('messages are said to go unasked wherever both of their switches are off, and only there', () => {
  const [person, paying] = [{ confirm_reaching_a_person: false }, { confirm_destructive: false }];
  expect(under(person).join()).not.toMatch(/messages are/i);
  expect(under({ ...person, ...paying })[0]).toBe('Messages are sent without asking.');
  expect(under({ ...person, apps: { 'com.apple.mobilemail': paying } })[1]).toMatch(/^In Mail, messages are sent/);
});

test('an entry in a file that cannot be a bundle id gets a warning', () => {
  const home = testFolder();
  writeFileSync(
    join(home, 'config.toml'),
    `policy.app_blocklist = ["Messages", "com.example.*", "com.authy"]
     policy.apps."com.example.*".confirm_all = true
     secrets.bank.apps = ["Safari"]`,
  );
  expect(loadSettings({ home, env: {} }).warnings.map((warning) => /“.*” in \S+/.exec(warning)?.[0])).toEqual([
    '“Messages” in policy.app_blocklist',
    '“com.example.*” in policy.apps',
    '“Safari” in secrets',
  ]);
});

test.each([
  ['confirm_all', false, true, 'Set “Every input” to on'],
  ['approval_wait_s', 25, 10, 'Set “Seconds to wait” to 10'],
  ['extra_destructive_labels', ['a'], ['a', 'archive'], 'Added archive to “Destructive words”'],
  ['approvers', ['console', 'terminal'], ['terminal'], 'Removed console from “Approvers”'],
  ['redact_patterns', undefined, [], 'Dropped the built-in “Patterns”'],
  ['redact_patterns', [], undefined, 'Restored the built-in “Patterns”'],
  ['apps', {}, { 'a.b': { confirm_all: true } }, 'Added a.b (Every input on) to “Exceptions by app”'],
])('a change of %s is logged with its new value', (key, before, now, summary) => {
  expect(describePolicyChange(key, before, now)).toBe(summary);
});

test('a setting that came with an upgrade is not logged as an edit', () => {
  const { extra_app_blocklist: _, ...older } = DEFAULT_POLICY;
  expect(describePolicyEdits(older, DEFAULT_POLICY)).toEqual([]);
});
