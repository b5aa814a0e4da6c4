import { describe, expect, test } from 'vitest';
import { BUNDLE, byId, NO_GATE, streamedRigIn } from '../../../../testing/test-rig.ts';

const SIGNATURE = byId('signature');
const editor = () => streamedRigIn(BUNDLE.settings, ['Signature']);
const webForm = () => streamedRigIn(BUNDLE.safari, [], NO_GATE);

describe('phone_type', () => {
  test('focuses a target, appends without one, and clears on request', async () => {
    const rig = await editor();
    expect((await rig.call('type', { text: 'a' })).refusal).toMatchObject({ error: 'element_not_found', sent: false });
    await rig.must('type', { ...SIGNATURE, text: 'Best' });
    expect((await rig.must('type', { text: ' wishes' })).text).toContain('value="Best wishes"');
    await rig.must('type', { ...SIGNATURE, text: 'Alex', clear: true });
    expect(rig.phone.fieldValue('signature')).toBe('Alex');
    await rig.must('type', { text: '', clear: true });
    expect((await rig.call('type', { text: '', clear: true })).text).toContain('empty already');
    expect(rig.paths()).toEqual([
      '/actions',
      '/wda/keys',
      '/wda/keys',
      '/element/clear',
      '/wda/keys',
      '/element/clear',
    ]);
  });

  test('submits with Return once the text has read back', async () => {
    const rig = await streamedRigIn(BUNDLE.messages, ['Dana'], NO_GATE);
    await rig.must('type', { ...byId('composer'), text: 'On my way', submit: true });
    expect(rig.typed()).toEqual(['On my way', '\n']);
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: On my way' }]);
  });

  test('sends lines and backspaces as characters, and never splits a grapheme', async () => {
    const rig = await editor();
    const line = `Cafe\u0301 naïve 東京へ مرحبا ${'👩‍👩‍👧‍👦🇯🇵'.repeat(12)}`;
    await rig.must('type', { ...SIGNATURE, text: `${line}\r\nabx\bc` });
    expect(rig.phone.fieldValue('signature')).toBe(`${line}\nabc`);
    const graphemes = (text: string) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
    expect(rig.typed().length).toBeGreaterThan(3);
    expect(rig.typed().flatMap(graphemes)).toEqual(graphemes(`${line}\nabx\bc`));
  });

  test('does not submit after a lost character, and says what is there', async () => {
    const rig = await streamedRigIn(BUNDLE.messages, ['Dana'], NO_GATE);
    rig.phone.faults.loseCharacter(3);
    const { outcome, text } = await rig.call('type', { ...byId('composer'), text: 'See you', submit: true });
    expect(outcome).toBe('no_effect');
    expect(text).toMatch(/It holds "Seeyou".*Return was not pressed/s);
    expect([rig.typed(), rig.phone.ledger]).toEqual([['See you'], []]);
  });

  test('says when a field reformats the text', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, ['Alex']);
    const { text } = await rig.must('type', { ...byId('phone_number'), text: '5551234567' });
    expect(text).toContain('reformatted the text. It holds "(555) 123-4567"');
  });

  test('does not verify by equality what iOS cuts at 512 units', async () => {
    const rig = await editor();
    const long = 'Ten chars.'.repeat(70);
    const { text } = await rig.must('type', { ...SIGNATURE, text: long });
    expect(text).toMatch(/only 512 characters.*value_truncated/s);
    expect(rig.phone.fieldValue('signature')).toBe(long);
    for (const args of [{ text: 'more' }, { text: '\n' }, { text: '', submit: true }]) {
      rig.phone.faults.swallowNextInput();
      expect((await rig.call('type', args)).outcome).toBe('no_effect');
    }
  });

  test('types nothing when the focus does not move', async () => {
    const rig = await webForm();
    await rig.must('type', { ...byId('web_username'), text: 'alex' });
    rig.phone.faults.stuckFocus();
    const { outcome, text } = await rig.call('type', { ...byId('web_password'), text: 'open sesame' });
    expect(outcome).toBe('no_effect');
    expect(text).toContain('focus did not move');
    expect(rig.typed()).toEqual(['alex']);
  });

  test.each([
    ['part-way', 5, '.test', false],
    ['at the last key', 10, '', true],
  ])('says when a field closes and loses the focus %s', async (_, after, holds, submit) => {
    const rig = await webForm();
    rig.phone.faults.stealFocus(after);
    const address = { selector: { label: 'Address' }, text: 'boats.test', clear: true, submit };
    const { outcome, text } = await rig.call('type', address);
    expect(rig.phone.fieldValue('web_username')).toBe(holds);
    expect(outcome).toBe('unknown');
    expect(text).toContain('Another field took the focus');
    expect(rig.typed().at(-1)).toBe('boats.test');
  });

  test('says so too when the field that takes the focus was covered at the start', async () => {
    const rig = await webForm();
    await rig.must('type', { ...byId('web_username'), text: 'alex' });
    await rig.must('press', { name: 'home' });
    await rig.must('launch_app', { app: 'com.apple.mobilesafari' });
    await rig.must('tap_element', { selector: { label: 'Address' } });
    rig.phone.faults.stealFocus(5);
    const { outcome } = await rig.call('type', { text: 'boats.test' });
    expect([outcome, rig.phone.fieldValue('web_username')]).toEqual(['unknown', 'alex.test']);
  });

  test('stops between chunks when the focus is taken', async () => {
    const rig = await webForm();
    rig.phone.faults.stealFocus(20);
    const { refusal } = await rig.call('type', { ...byId('web_password'), text: 'x'.repeat(50), submit: true });
    expect(refusal).toMatchObject({
      error: 'element_stale',
      sent: true,
      message: expect.stringContaining('focus left'),
    });
    expect([rig.typed(), rig.phone.fieldValue('web_username')]).toEqual([['x'.repeat(20)], '']);
  });

  test('does not take the old dots of a secure field for the new ones', async () => {
    const rig = await webForm();
    await rig.must('type', { ...byId('web_password'), text: 'first' });
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('type', { text: 'again', submit: true })).outcome).toBe('no_effect');
    expect(rig.typed()).toEqual(['first', 'again']);
  });

  test('stops at a lost reply', async () => {
    const rig = await editor();
    await rig.must('tap_element', SIGNATURE);
    rig.phone.faults.dropNextReply();
    expect((await rig.call('type', { text: 'y'.repeat(50), submit: true })).outcome).toBe('unknown');
    expect(rig.typed()).toEqual(['y'.repeat(20)]);
  });

  test('refuses more than 20,000 characters', async () => {
    const rig = await editor();
    const { refusal } = await rig.call('type', { ...SIGNATURE, text: 'a'.repeat(20_001) });
    expect(refusal).toMatchObject({ error: 'too_large', sent: false });
  });
});

test.each(['delx\bete all', 'delx\bete\n\b\b\b\b\b\b\b', 'del x|\b\bete'])(
  'typing %j asks, for what its backspaces leave',
  async (calls) => {
    const rig = await streamedRigIn(BUNDLE.settings, ['Signature']);
    const [text, ...earlier] = calls.split('|').reverse();
    await rig.must('type', { ...byId('signature'), text: `So ${earlier.join('')}`, clear: true });
    expect((await rig.call('type', { text })).refusal).toMatchObject({
      error: 'action_requires_approval',
      sent: false,
    });
  },
);
