import { expect, test } from 'vitest';
import { BUNDLE, byId, type rigIn, streamedRigIn, tiedTo } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import type { Field } from '../../practice/model/text-entry.ts';
import { page } from '../../practice/ui/page.ts';
import { fieldRow, group } from '../../practice/ui/rows.ts';

type Rig = Awaited<ReturnType<typeof rigIn>>;
const APP = 'com.example.form';
const AT_ONCE = 'tap keys';
const AFTER_A_READ = /^tap( read)+ keys$/;

function formOf(fields: () => Field[]): AppMaker {
  const root: ReturnType<AppMaker>['root'] = (ui) =>
    page(ui, { title: 'Form', blocks: [group(fields().map((field) => fieldRow(ui, field)))] });
  return () => ({ bundleId: APP, name: 'Form', icon: { glyph: 'list', fill: '#888888' }, root });
}

const plain = (id: string): Field => ({ id, kind: 'TextField', placeholder: id });

/** What the phone got from a call's tap up to its first keys. */
async function upToKeys(rig: Rig, args: object, tool = 'type') {
  const from = rig.phone.received.length;
  const reply = await rig.call(tool, args);
  const names = rig.phone.received.slice(from).flatMap(({ path, input }) => {
    if (path === '/source') return ['read'];
    return input ? [/keys|value/.test(path) ? 'keys' : 'tap'] : [];
  });
  return { ...reply, asked: /tap.*?(keys|$)/.exec(names.join(' '))?.[0] };
}

test('keys follow the tap on an empty field with no read between, even if the keyboard moves it', async () => {
  const rig = await streamedRigIn(BUNDLE.messages, ['Dana']);
  const { asked, text } = await upToKeys(rig, { ...byId('composer'), text: 'Running ten minutes late' });
  expect(asked).toBe(AT_ONCE);
  expect(text).toMatch(/^outcome=applied.*value="Running ten minutes late".* focused.*keyboard up/s);
});

test('a field with text, a secret, and an app that has once lost such keys wait for a read', async () => {
  const rig = await streamedRigIn(APP, [], {
    apps: [formOf(() => [...['one', 'two', 'three'].map(plain), { id: 'pin', kind: 'SecureTextField' }])],
    config: { secrets: tiedTo(APP, 'pin') },
    env: { IOS_MCP_SECRET_PIN: 'hunter22' },
  });
  expect((await upToKeys(rig, { ...byId('one'), text: 'a' })).asked).toBe(AT_ONCE);
  expect((await upToKeys(rig, { ...byId('pin'), secret_ref: 'pin' }, 'type_secret')).asked).toMatch(AFTER_A_READ);
  expect((await upToKeys(rig, { ...byId('one'), text: 'b' })).asked).toMatch(AFTER_A_READ);
  rig.phone.faults.loseCharacter();
  expect(await upToKeys(rig, { ...byId('two'), text: 'cd' })).toMatchObject({ asked: AT_ONCE, outcome: 'no_effect' });
  expect((await upToKeys(rig, { ...byId('three'), text: 'ef' })).asked).toMatch(AFTER_A_READ);
});

test.each<[string, (rig: Rig, fields: Field[]) => void]>([
  ['the next field', (rig) => rig.phone.faults.stealFocus(0)],
  [
    'another field in the same place',
    (rig, fields) => {
      fields.reverse();
      rig.phone.faults.stealFocus(0);
    },
  ],
  [
    'a system alert that neither dims nor takes the focus',
    (rig) =>
      rig.phone.faults.raiseAlert({ text: 'Low', buttons: ['Close'], system: true, keepsFocus: true, undrawn: true }),
  ],
])('no key is sent if the tap leads to %s', async (_, interfere) => {
  const fields = ['one', 'two'].map(plain);
  const rig = await streamedRigIn(APP, [], { apps: [formOf(() => fields)] });
  rig.phone.onInput(() => interfere(rig, fields));
  expect((await upToKeys(rig, { ...byId('one'), text: 'a' })).asked).toMatch(/^tap( read)+$/);
});

test('a focus that moves a moment after the last key is reported where it went', async () => {
  const rig = await streamedRigIn(APP, [], {
    apps: [formOf(() => ['one', 'two'].map(plain))],
    config: { timing: { settle_ms: 2000 } },
  });
  rig.phone.onInput(({ path }) => {
    if (path === '/wda/keys') setTimeout(() => rig.phone.faults.stealFocus(0), 100);
  });
  expect((await upToKeys(rig, { ...byId('one'), text: 'abc' })).text).toMatch(/id=two .* focused/);
});
