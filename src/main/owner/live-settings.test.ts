import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startRig } from '../../../testing/rig.ts';

const rig = await startRig();
afterAll(() => rig.close());
const { settings, changes, controls } = rig.host.owner;
const { file } = settings.loaded;

const TABLES = '[timing]\nsettle_ms = 0\nsettle_limit_ms = 300\n[audit]\npictures = false\n';
const RULE = '[[policy.rules]]\nname = "Note"\nthen = "allow"\napp = "com.apple.MobileSMS"\neffect = "send"\n';
const GOOD = `${TABLES}[policy] # mine\napproval_wait_s = 0\nextra_app_blocklist = ["com.apple.Preferences"]\n${RULE}`;

let mark = 0;
const logged = () =>
  rig
    .entries()
    .slice(mark)
    .flatMap(({ tool, summary }) => (tool === 'settings' ? summary : []));
const saved = () => readFileSync(file, 'utf8');
const ruleNames = () => settings.settings.policy.rules.map(({ name }) => name);
const launch = async (app: string) => (await rig.call('phone_launch_app', { app })).text;

/** Without waiting for the watcher. */
function type(text: string) {
  writeFileSync(file, text);
  settings.reread();
}

beforeEach(() => {
  rmSync(file, { force: true });
  type(GOOD);
  mark = rig.entries().length;
  rig.warnings.length = 0;
});

test('an edit is seen, applied and logged, whether it is saved by renaming or by truncating first', async () => {
  expect(await launch('com.apple.Preferences')).toContain('app_not_allowed');
  writeFileSync(`${file}.new`, GOOD.replace('com.apple.Preferences', 'com.apple.MobileSMS'));
  renameSync(`${file}.new`, file);
  await expect
    .poll(logged, { timeout: 10_000 })
    .toEqual([
      'The settings file was edited: Replaced com.apple.Preferences with com.apple.MobileSMS in “Blocked apps”',
    ]);
  expect(await launch('com.apple.MobileSMS')).toContain('app_not_allowed');
  expect(await launch('com.apple.Preferences')).not.toContain('app_not_allowed');

  writeFileSync(file, '');
  await expect.poll(() => settings.fault, { timeout: 10_000 }).toContain('empty or gone');
  writeFileSync(file, GOOD.replace(RULE, ''));
  await expect.poll(ruleNames, { timeout: 10_000 }).toEqual([]);
  expect(logged().at(-1)).toBe('The settings file was edited: Revoked the rule “Note”');
  expect(rig.entries().at(-1)?.arguments).toEqual({ rule: 'Note' });
  expect(settings.fault).toBeUndefined();
});

test.each([
  ['a broken line', GOOD.replace('"]', '"'), /config\.toml, line \d+/],
  [
    'a misspelt key',
    GOOD.replace('extra_app_blocklist', 'extra_app_blocklst'),
    /nearest is policy\.extra_app_blocklist/,
  ],
  ['a misspelt table', GOOD.replace('[policy]', '[polcy]'), /polcy is not a setting/],
  ['a safety key in the wrong table', `require_task = true\n${GOOD}`, /nearest is policy.require_task/],
  ['a deny for no phone', `${GOOD.replace('"allow"', '"deny"')}phone = "wrok"\n`, /no phone is named “wrok”/],
  ['half a file', GOOD.slice(0, GOOD.indexOf('ine')), /stops in the middle of a line/],
])('%s keeps the last good settings, says why once, and refuses the window’s changes whole', async (_, text, why) => {
  type(text);
  expect(() => rig.host.ruleBook.revoke('Note')).toThrow(why);
  expect(() => changes.changePolicy({ path: ['confirm_all'], value: true })).toThrow(why);
  expect([saved(), ruleNames(), logged()]).toEqual([text, ['Note'], []]);
  expect(await launch('com.apple.Preferences')).toContain('app_not_allowed');
  expect(rig.warnings).toEqual([expect.stringMatching(why)]);
});

test('a deleted file weakens nothing, and the window’s next change writes it whole, for its owner only', async () => {
  rmSync(file);
  settings.reread();
  expect(settings.fault).toContain('empty or gone');
  expect(await launch('com.apple.Preferences')).toContain('app_not_allowed');
  rig.host.ruleBook.revoke('Note');
  expect([saved(), ruleNames(), settings.fault]).toEqual([GOOD.replace(RULE, ''), [], undefined]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('the window adds to a list as it has just been typed, through a link, and each change is logged as its own', () => {
  rmSync(file);
  writeFileSync(join(rig.home, 'dotfiles.toml'), GOOD.replace('"]', '", "com.typed"]'));
  symlinkSync(join(rig.home, 'dotfiles.toml'), file);
  changes.changePolicy({ path: ['extra_app_blocklist'], add: 'com.clicked' });
  expect(saved()).toContain('[ "com.apple.Preferences", "com.typed", "com.clicked" ]');
  expect(lstatSync(file).isSymbolicLink()).toBe(true);
  expect(logged()).toEqual([
    'The settings file was edited: Added com.typed to “Blocked apps”',
    'Added com.clicked to “Blocked apps”',
  ]);
});

test('of several edits, none is made if one is bad', () => {
  expect(() =>
    changes.changePolicy({ path: ['confirm_all'], value: true }, { path: ['approval_wait_s'], value: 99 }),
  ).toThrow(/^Not saved.*approval_wait_s cannot take 99/);
  expect([saved(), settings.policy.settings.confirm_all, logged()]).toEqual([GOOD, false, []]);
});

test('settings outside the policy apply too, and no value of theirs is logged', async () => {
  mkdirSync(join(rig.home, 'team'));
  writeFileSync(join(rig.home, 'team', 'hello.yaml'), 'not a flow');
  type(`${GOOD}[mcp]\nprot = 1\nrects = false\nallowed_hosts = ["a.example"]\n[flows]\nfolders = ["team"]
[remote]\nnotify_url = "http://127.0.0.1:1/s3cret"\n[instances.work]\nwda = "${rig.phone.wdaUrl}"\ntitle = "Work"\n`);
  expect(rig.host).toMatchObject({ showsRects: false, allowedHosts: ['a.example'] });
  await expect.poll(() => controls.phones().map(({ title }) => title)).toEqual(['Work']);
  expect((await rig.call('phone_flow_list', {})).text).toContain('hello');
  expect(settings.warnings).toEqual([expect.stringContaining('mcp.prot is not a setting')]);
  expect(rig.warnings).toContain(settings.warnings[0]);
  expect(logged()).toContain('The settings file was edited: Changed remote.notify_url');
  expect(JSON.stringify([rig.entries(), rig.warnings])).not.toContain('s3cret');
});
