import { expect, test } from 'vitest';
import { FORMS, formsApp, type Page, pageOf } from '../../../../testing/forms-app.ts';
import { tiedTo } from '../../../../testing/rig.ts';
import { byId, rigIn } from '../../../../testing/test-rig.ts';
import { textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';

const SECRET = 'Marzipan Walrus 7';
const NOTE = 'Boiler code is on the back of the door';
const ASKS = 'action_requires_approval';

const contact: Page = (ui) => {
  const { phone } = ui;
  const save = () => void phone.settings.set('saved', phone.entry.value('number'));
  const ticked = phone.settings.get('shared') === true;
  return [
    ...pageOf(
      { id: 'number', kind: 'TextField', label: 'Number', onReturn: save },
      { id: 'note', kind: 'TextView', label: 'Note' },
      { id: 'door', kind: 'TextField', label: 'Door' },
    )(ui),
    {
      kind: 'Switch',
      label: 'Family',
      value: ticked ? '1' : '0',
      rect: at(16, 330, 60, 40),
      onTap: () => void phone.settings.set('shared', !ticked),
    },
    textButton(at(300, 56, 70, 40), 'Done', save),
  ];
};

function open() {
  const app: ReturnType<typeof formsApp> = (phone) => {
    phone.entry.set('number', '555 0100');
    phone.entry.set('note', NOTE);
    return formsApp(contact)(phone);
  };
  const config = { secrets: tiedTo(FORMS, 'door') };
  return rigIn(FORMS, [], { apps: [app], env: { IOS_MCP_SECRET_DOOR: SECRET }, config });
}
const DONE = { selector: { label: 'Done' } };

test('Done and Return wait after an edit, even after a trip Home, and the card has old and new but no secret', async () => {
  const rig = await open();
  const secret = { ...byId('door'), secret_ref: 'door' };
  await rig.call('type_secret', secret);
  await rig.approve();
  await rig.must('type_secret', secret);
  await rig.must('type', { ...byId('number'), text: '555 0199', clear: true });
  expect((await rig.call('press', { name: 'return' })).refusal?.error).toBe(ASKS);
  await rig.must('press', { name: 'home' });
  await rig.must('launch_app', { app: FORMS });
  expect((await rig.call('tap_element', DONE)).refusal?.message).toContain('policy.confirm_changes');
  expect(rig.phone.setting('saved')).toBeUndefined();
  expect(rig.owner.approvals()[0]?.changes).toEqual([
    { name: 'Door', before: '', after: '[secret]' },
    { name: 'Number', before: '555 0100', after: '555 0199' },
  ]);
  await rig.approve();
  await rig.call('tap_element', DONE);
  expect(rig.phone.setting('saved')).toBe('555 0199');
  // Once saved, there is nothing left to ask about.
  expect((await rig.call('tap_element', DONE)).refusal).toBeUndefined();
});

test('a box counts as an edit until it is put back', async () => {
  const rig = await open();
  await rig.must('set_value', { selector: { label: 'Family' }, value: 'on' });
  expect((await rig.call('tap_element', DONE)).refusal?.error).toBe(ASKS);
  await rig.must('set_value', { selector: { label: 'Family' }, value: 'off' });
  expect((await rig.call('tap_element', DONE)).refusal).toBeUndefined();
});

test('wiping the owner’s note asks by any route, and correcting it or wiping the agent’s own does not', async () => {
  const rig = await open();
  const type = (args: object) => rig.call('type', { ...byId('note'), text: '', ...args });
  expect((await type({ text: '\b'.repeat(15) })).refusal).toBeUndefined();
  expect((await type({ text: '\b'.repeat(15) })).refusal?.message).toContain('could delete');
  expect((await type({ clear: true })).refusal?.message).toContain('could delete');
  expect(rig.phone.fieldValue('note')).toBe(NOTE.slice(0, -15));
  await rig.approve();
  await type({ clear: true });
  await type({ text: 'Milk\nEggs and a great many other things' });
  expect((await type({ text: '\b'.repeat(30) })).refusal).toBeUndefined();
  expect((await type({ clear: true })).refusal).toBeUndefined();
  expect(rig.phone.fieldValue('note')).toBe('');
});
