import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { loadSettings } from './load-settings.ts';
import { saveSetting } from './save-settings.ts';
import type { PolicySettings } from './settings.ts';

let home: string;
let file: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'tapwarden-save-'));
  file = join(home, 'config.toml');
});
afterEach(() => rmSync(home, { recursive: true }));

function saved(before: string, key: keyof PolicySettings, value: unknown): string {
  writeFileSync(file, before);
  saveSetting(file, 'policy', key, value);
  return readFileSync(file, 'utf8');
}

it.each([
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
  ['with CRLF and other case', '[Policy]\r\nConfirm_All = false\r\n', '[Policy]\r\nconfirm_all = true\r\n'],
  ['as a dotted key', 'policy.enabled = true\n[mcp]\n', 'policy.enabled = true\npolicy.confirm_all = true\n[mcp]\n'],
  [
    'out of an inline table',
    'policy = { enabled = true } # short\n',
    '# short\npolicy.enabled = true\npolicy.confirm_all = true\n',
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
  expect(saved(before, 'confirm_all', true)).toBe(after);
  expect(loadSettings({ home, env: {} }).values.policy.confirm_all).toBe(true);
});

it('keeps the comments inside a list that it replaces', () => {
  expect(saved('[policy]\nperson_labels = [\n  "#tag", # social\n  "x",\n]\n', 'person_labels', ['a "b"'])).toBe(
    '[policy]\n# social\nperson_labels = [ "a \\"b\\"" ]\n',
  );
});

it('restores a default by removing the key', () => {
  expect(saved('[policy]\nenabled = false # why\nconfirm_all = true\n', 'enabled', undefined)).toBe(
    '[policy]\n# why\nconfirm_all = true\n',
  );
});

it('replaces the switches for single apps', () => {
  const apps = { 'com.new': { confirm_all: true } };
  expect(
    saved('[policy]\nenabled = false\n[policy.apps."com.old"] # dev\nconfirm_all = false\n', 'apps', apps),
  ).toContain('# dev');
  expect(loadSettings({ home, env: {} }).values.policy).toEqual(expect.objectContaining({ enabled: false, apps }));
});

it('creates a file that only its owner can read, and leaves no draft', () => {
  saveSetting(file, 'policy', 'approval_wait_s', 2.5);
  expect(readFileSync(file, 'utf8')).toBe('[policy]\napproval_wait_s = 2.5\n');
  expect([statSync(file).mode & 0o777, readdirSync(home)]).toEqual([0o600, ['config.toml']]);
});

it('writes through a link', () => {
  writeFileSync(join(home, 'dotfiles.toml'), '');
  symlinkSync(join(home, 'dotfiles.toml'), file);
  saveSetting(file, 'policy', 'enabled', false);
  expect(lstatSync(file).isSymbolicLink()).toBe(true);
  expect(readFileSync(file, 'utf8')).toContain('enabled = false');
});

it.each([
  ['[policy]\n', 99, 'policy.approval_wait_s cannot take 99'],
  ['[policy\n', 9, 'line 1'],
])('leaves the file alone when it or the value is bad', (before, value, message) => {
  expect(() => saved(before, 'approval_wait_s', value)).toThrow(message);
  expect(readFileSync(file, 'utf8')).toBe(before);
});
