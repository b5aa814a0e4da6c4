import { expect, test } from 'vitest';
import { hostOptionsOf } from '../cli/host-flags.ts';
import { namesToShare, wantedPhones } from '../phones/phones.ts';
import { phoneKey } from './instances.ts';
import { SettingsLayers } from './settings-layers.ts';

const appium = 'https://grid.example/wd/hub';

function load(instances: object) {
  const layers = new SettingsLayers();
  layers.add({ instances }, 'config.toml');
  return layers.settings().instances;
}

test.each([
  [{ appium: 'https://me:s3cret@grid.example' }, 'cannot hold a user or key'],
  [{ appium: 'https://grid.example/?key=s3cret' }, 'with no query'],
  [{ appium: 'me:s3cret@grid.example' }, 'http or https URL'],
  [{ appium, credentials: 'me:s3cret' }, 'not the key itself'],
  [{ appium: 'http://grid.example', credentials: 'login' }, 'in clear'],
  [{ appium, wda: 'http://127.0.0.1:8100' }, 'needs either'],
  [{ wda: 'http://127.0.0.1:8100', count: 2 }, 'has count, which goes only with appium'],
  [{ appium, count: 2, mjpeg: 'http://127.0.0.1:9100' }, 'each name one'],
  [{ appium, count: 2, capabilities: { 'appium:udid': 'A' } }, 'each name one'],
  [{ appium, count: 0 }, 'instances.lab.count'],
])('%j is refused with its cause, and no key is repeated', (lab, cause) => {
  expect(() => load({ lab })).toThrow(cause);
  expect(() => load({ lab })).not.toThrow('s3cret');
});

test.each([
  [{ appium: 'https://me:s3cret@grid.example' }, 'user or key'],
  [{ appium, credentials: 'me:s3cret' }, 'not the key itself'],
  [{ appium: 'http://grid.example', credentials: 'login' }, 'in clear'],
  [{ credentials: 'me:s3cret' }, 'needs --appium'],
])('the flags %j are refused likewise', (flags, cause) => {
  expect(() => hostOptionsOf(flags)).toThrow(new RegExp(`^(?!.*s3cret).*${cause}`));
});

test('--credentials also serves a lab that is saved with none', () => {
  expect(wantedPhones({ appium, credentials: 'login' }, load({ lab: { appium } }))).toMatchObject([
    { name: 'lab', credentials: 'login' },
  ]);
});

test('a count gives phones with names and halts of their own, and a run is shared over all of them', () => {
  const instances = load({
    lab: { appium, count: 2 },
    old: { appium, capabilities: { 'appium:platformVersion': '16' } },
  });
  const phones = wantedPhones({}, instances);
  expect(phones.map(({ name }) => name)).toEqual(['lab-1', 'lab-2', 'old']);
  expect(new Set(phones.map(phoneKey)).size).toBe(3);
  expect(namesToShare(['default', 'lab-2', 'old'], {}, instances)).toEqual(['lab-1', 'lab-2', 'old']);
  expect(namesToShare(['default'], { practice: true }, instances)).toEqual(['default']);
  expect(() => load({ ...instances, 'lab-2': { udid: 'A' } })).toThrow('one of the phones of instances.lab');
});
