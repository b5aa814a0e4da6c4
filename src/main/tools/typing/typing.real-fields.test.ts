import { describe, expect, test } from 'vitest';
import { codePage, FORMS, formsApp, type Page, pageOf, webPage } from '../../../../testing/forms-app.ts';
import type { RigOptions } from '../../../../testing/rig.ts';
import { BUNDLE, byId, byLabel, NO_GATE, rigIn } from '../../../../testing/test-rig.ts';

const SECRET = 'Sixteen-letters!';
const env = { IOS_MCP_SECRET_LOGIN: SECRET, IOS_MCP_SECRET_CODE: '4829', IOS_MCP_SECRET_WORD: 'sesame' };
const rigOn = (page: Page, options: RigOptions = {}) => rigIn(FORMS, [], { env, apps: [formsApp(page)], ...options });
type Rig = Awaited<ReturnType<typeof rigIn>>;

/** Makes a call that has to ask once, and says yes. */
async function approved(rig: Rig, tool: string, args: object) {
  expect((await rig.call(tool, args)).refusal).toMatchObject({ error: 'action_requires_approval', sent: false });
  const card = await rig.pending();
  await rig.approve();
  return { card, ...(await rig.call(tool, args)) };
}

describe('a field that reports no focus', () => {
  test('takes text, reads it back, clears, and follows Return to the next field', async () => {
    const rig = await rigOn(webPage, NO_GATE);
    await rig.must('type', { ...byId('user'), text: 'sam' });
    expect((await rig.must('type', { text: 'uel' })).text).not.toMatch(/note:|focused/);
    rig.phone.faults.loseCharacter(2);
    expect((await rig.call('type', { ...byId('user'), text: 'alex', clear: true })).text).toContain('It holds "alx"');
    await rig.must('type', { ...byId('user'), text: 'alex\nsesame', clear: true, submit: true });
    expect([rig.phone.fieldValue('user'), rig.phone.fieldValue('pass')]).toEqual(['alex', 'sesame']);
    expect(rig.transcript.at(-1)).toContain('Welcome');
    expect(JSON.stringify(rig.entries())).not.toContain('sesame');
  });

  test('takes a secret after one yes that names the site, whatever it was aimed at', async () => {
    for (const target of [byId('pass'), byLabel('Confirm'), {}]) {
      const rig = await rigOn(webPage);
      if (!('selector' in target)) await rig.must('tap_element', byId('pass'));
      const { card, outcome } = await approved(rig, 'type_secret', { secret_ref: 'login', ...target });
      expect(card.action).toContain('the secret “login” (at “members.example.org”)');
      expect([outcome, rig.phone.fieldValue('pass')]).toEqual(['applied', SECRET]);
    }
  });

  test('gives one character of a secret, unread, to a field that kept the focus', async () => {
    const rig = await rigOn(webPage);
    await approved(rig, 'type', { ...byId('user'), text: 'alex' });
    rig.phone.faults.stuckFocus();
    const { outcome, text } = await approved(rig, 'type_secret', { secret_ref: 'login', ...byId('pass') });
    expect([outcome, rig.phone.fieldValue('user')]).toEqual(['no_effect', 'alexS']);
    expect(text).toMatch(/did not show in this one.*id=user value="\[secret\]"/s);
  });

  test('gives one character of a secret to a field that takes the focus later', async () => {
    const rig = await rigOn(webPage);
    rig.phone.faults.stealFocus(5);
    const { outcome } = await approved(rig, 'type_secret', { secret_ref: 'login', ...byId('pass') });
    expect([outcome, rig.phone.fieldValue('pass'), rig.phone.fieldValue('user')]).toEqual(['no_effect', 'Sixte', 'e']);
  });

  test('asks for a secret in an app too', async () => {
    const rig = await rigOn(pageOf({ id: 'pass', kind: 'SecureTextField', label: 'Password', reportsNoFocus: true }));
    await rig.must('tap_element', byId('pass'));
    const { card } = await approved(rig, 'type_secret', { secret_ref: 'login' });
    expect(JSON.stringify(card)).toContain('does not say which field');
    expect(rig.phone.fieldValue('pass')).toBe(SECRET);
  });
});

test('Safari goes to the address that was typed, not to the one that it suggests', async () => {
  const rig = await rigIn(BUNDLE.safari, [], NO_GATE);
  const address = byId('TabBarItemTitle');
  await rig.must('type', { ...address, text: 'example.org/members', submit: true });
  expect((await rig.must('type', { ...address, text: 'example.org' })).text).toContain('id=URL value="example.org"');
  await rig.must('type', { text: 'example.or', clear: true, submit: true });
  expect(rig.transcript.at(-1)).toMatch(/id=TabBarItemTitle value="\W?example\.or"/);
  expect(rig.typed().join('')).toBe('example.org/members\nexample.org\bexample.or\b\n');
});

test('a capital from the keyboard withholds Return only from a secret', async () => {
  const rig = await rigOn(pageOf({ id: 'place', kind: 'TextField', capitalises: true }), NO_GATE);
  const { text } = await rig.must('type', { ...byId('place'), text: 'cafe. bar', submit: true });
  expect(text).toContain('letter case. It holds "Cafe. Bar"');
  expect(rig.typed()).toEqual(['cafe. bar', '\n']);
  await rig.must('type', { ...byId('place'), text: '', clear: true });
  await rig.call('type_secret', { secret_ref: 'word', submit: true });
  expect(rig.typed().slice(2)).toEqual([...'sesame']);
});

describe('boxes that pass the focus on', () => {
  const FIRST = { selector: { kind: 'TextField', index: 0 } };
  const boxes = (rig: Rig) => [0, 1, 2, 3].map((place) => rig.phone.fieldValue(`box${place}`));

  test('are read back as one field', async () => {
    const rig = await rigOn(codePage);
    rig.phone.faults.loseCharacter(1);
    expect((await rig.call('type', { ...FIRST, text: '19' })).outcome).toBe('no_effect');
    await rig.must('type', { text: '234', submit: true });
    expect([boxes(rig), rig.typed()]).toEqual([[...'1234'], ['19', '234']]);
  });

  test('take a secret, and give no digit of it away', async () => {
    const rig = await rigOn(codePage);
    expect((await approved(rig, 'type_secret', { ...FIRST, secret_ref: 'code' })).outcome).toBe('applied');
    expect(boxes(rig)).toEqual([...'4829']);
    expect((await rig.must('elements')).text.match(/value="\[secret\]"/g)).toHaveLength(4);
    expect(rig.transcript.join()).not.toMatch(/"\d"/);
  });
});

describe('in approval mode, the first request says all that the call will do', () => {
  test.each([
    [{ text: 'Hi', submit: true }, 'Type “Hi” into “note” and press Return', 'OldHi\n'],
    [{ text: 'a\nb' }, 'Type “a⏎b” into “note”, pressing Return for 1 line break', 'Olda\nb'],
    [
      { text: 'a\n', submit: true },
      'Type “a⏎” into “note”, pressing Return for 1 line break, then press Return',
      'Olda\n\n',
    ],
    [{ text: '\nb' }, 'Press Return in “note” to type “⏎b”, pressing Return for 1 line break', 'Old\nb'],
    [{ text: 'I do not\b\b\b\b agree' }, 'Type “I do agree” into “note”', 'OldI do agree'],
    [{ text: '\b\b{}' }, 'Type “{}” into “note”, deleting up to 2 characters already there', 'O{}'],
    [{ text: 'Hi', clear: true, submit: true }, 'Clear “note” to type “Hi” and press Return', 'Hi\n'],
    [
      { text: 'Hi', clear: true, submit: true, away: true },
      'Tap “note” to clear it, type “Hi” and press Return',
      'Hi\n',
    ],
    [{ text: '', clear: true, away: true }, 'Tap “note” to clear it', ''],
  ])('%j', async ({ away, ...args }: { text: string; away?: boolean }, action, left) => {
    const note = { id: 'note', kind: 'TextView' } as const;
    const app: ReturnType<typeof formsApp> = (phone) => {
      phone.entry.set('note', 'Old');
      return formsApp(pageOf(note))(phone);
    };
    const rig = await rigIn(FORMS, [], {
      apps: [app],
      config: { policy: { confirm_all: true, confirm_destructive: false } },
    });
    if (!away) await rig.owner.perform('default', { type: 'tap', at: { x: 100, y: 140 } });
    const { card, outcome } = await approved(rig, 'type', { ...byId('note'), ...args });
    expect([card.action, outcome, rig.phone.fieldValue('note')]).toEqual([action, 'applied', left]);
    expect(card.agentText ?? '').not.toContain('\b');
  });
});
