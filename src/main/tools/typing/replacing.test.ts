import { expect, test } from 'vitest';
import { FORMS, formsApp, type Page, pageOf } from '../../../../testing/forms-app.ts';
import { byId, rigIn } from '../../../../testing/test-rig.ts';
import type { Field } from '../../practice/model/text-entry.ts';

const NOTE = byId('note');
const LONG = `${'All is well. '.repeat(50)}We meet on Monday 👩‍👩‍👧.\nBring tea.`;

function holding(text: string, traits: Partial<Field> = {}, policy = {}) {
  const page: Page = (ui) => {
    if (!ui.phone.entry.value('note')) ui.phone.entry.set('note', text);
    return pageOf({ id: 'note', kind: 'TextView', ...traits })(ui);
  };
  return rigIn(FORMS, [], { apps: [formsApp(page)], config: { policy } });
}

test('a long text is read whole, and one word of it is changed wherever the caret is', async () => {
  const rig = await holding(LONG);
  expect((await rig.must('read_value', NOTE)).text).toBe(`complete=true\nvalue=${JSON.stringify(LONG)}`);
  await rig.must('type', { ...NOTE, replace: 'Monday', text: 'Friday' });
  await rig.must('type', { replace: ' tea', text: '' });
  expect(rig.phone.fieldValue('note')).toBe(LONG.replace('Monday', 'Friday').replace(' tea', ''));
  expect(rig.typed().join('')).not.toMatch(/Bring|\n/);
  const sent = rig.arrived().length;
  for (const [replace, error] of [
    ['well', 'element_ambiguous'],
    ['Sunday', 'element_not_found'],
    ['👧', 'element_not_found'],
  ])
    expect((await rig.call('type', { replace, text: 'x' })).refusal?.error).toBe(error);
  expect(rig.arrived()).toHaveLength(sent);
});

test('replacing more than a word or two asks once, before the text is touched, also when it comes in parts', async () => {
  const rig = await holding(LONG);
  await rig.must('type', { ...NOTE, replace: 'We meet on Monday', text: 'x' });
  const [second, left] = [{ replace: 'Bring tea', text: 'y' }, rig.phone.fieldValue('note')];
  expect((await rig.call('type', second)).refusal.error).toBe('action_requires_approval');
  expect(rig.phone.fieldValue('note')).toBe(left);
  await rig.approve();
  await rig.must('type', second);
  expect(rig.phone.fieldValue('note')).toBe(left?.replace('Bring tea', 'y'));
});

test.each(['ignored', 'typed'] as const)('where arrows are %s, only a plain end is typed again', async (arrows) => {
  const rig = await holding(LONG, { arrows });
  expect((await rig.call('type', { ...NOTE, replace: 'Monday', text: 'Friday' })).outcome).toBe('no_effect');
  expect(rig.phone.fieldValue('note')).toBe(LONG);
  await rig.must('type', { replace: 'Bring', text: 'Make' });
  expect(rig.phone.fieldValue('note')).toBe(LONG.replace('Bring', 'Make'));
});

test('what is redacted past the cut stays so, and cannot be probed', async () => {
  const rig = await holding(`${LONG} Card 4111 1111 1111 1111`);
  expect((await rig.must('read_value', NOTE)).text).toMatch(/Bring tea\. Card \[/);
  for (const replace of ['4111 1', '4112 1'])
    expect((await rig.call('type', { ...NOTE, replace, text: 'x' })).refusal).toMatchObject({
      error: 'not_supported',
      sent: false,
    });
});

test('one request names the change, and one yes covers it', async () => {
  const rig = await holding('See you on Monday then', {}, { confirm_all: true });
  const change = { ...NOTE, replace: 'Monday', text: 'Friday' };
  expect((await rig.call('type', change)).refusal).toMatchObject({ error: 'action_requires_approval', sent: false });
  expect(JSON.stringify(await rig.pending())).toContain('Replace “Monday” with “Friday” in “note”');
  await rig.approve();
  await rig.must('type', change);
  expect(rig.phone.fieldValue('note')).toBe('See you on Friday then');
});
