import { afterAll, beforeAll, expect, test } from 'vitest';
import { FORMS, formsApp, type Page, pageOf } from '../../../../testing/forms-app.ts';
import { INBOX, inboxApp } from '../../../../testing/inbox-app.ts';
import { loggedText } from '../../../../testing/logged-text.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig, vision } from '../../../../testing/rig.ts';
import { rigIn, streamedRigIn } from '../../../../testing/test-rig.ts';
import { text } from '../../practice/picture/shapes.ts';
import { textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';

const TEXTS = [
  'Your bank code is 482913, for order 775501.',
  'Dear Robin, the cabin is booked for the weekend. Please send the deposit to GB82 WEST 1234 5698 7654 32 before Friday, and bring warm socks for the evening.',
];
const PRIVATE = /482 ?913|WEST|5698|7654|660214/;
const note = { selector: { identifier: 'note' } };
const rules = [{ name: 'Sign in', then: 'allow', app: BUNDLE.shop, effect: 'secret' }];
let rig: Rig;

beforeAll(async () => {
  rig = await startRig({
    apps: [inboxApp(TEXTS, 'Door code 660214')],
    config: { policy: { ...NO_AUTOMATIC_HALTS, rules } },
  });
  await rig.open(INBOX);
});
afterAll(() => rig.close());

test('a code and an IBAN are in no row, picture or OCR, and the rest of a long text can be seen', async () => {
  const { text: rows } = await rig.must('elements', { ocr: 'force' });
  expect(rows).toContain('Your bank code is [code-2], for order 775501.');
  const drawn = await vision.readText((await rig.must('screenshot')).image!, { width: 390, height: 844 });
  const picture = drawn.map(({ text }) => text).join(' ');
  expect(picture).toMatch(/cabin is booked.*warm socks/);
  expect([...rig.transcript, picture, loggedText(rig.entries())].join()).not.toMatch(PRIVATE);
}, 60_000);

test('an edit that could break up a hidden code asks, and clearing its field gives nothing away', async () => {
  const { refusal } = await rig.call('type', { ...note, text: '\b\b\b' });
  expect([refusal.error, rig.phone.fieldValue('note')]).toEqual(['action_requires_approval', 'Door code 660214']);
  const clearing = { ...note, text: 'Gate code 1234', clear: true };
  // The note is the owner's, so wiping it asks, but only as any deletion does.
  await rig.call('type', clearing);
  expect(rig.owner.approvals()[0]?.concerns.map(({ effect }) => effect)).toEqual(['delete']);
  await rig.approve();
  await rig.must('type', clearing);
  expect((await rig.must('type', { ...note, text: '5' })).text).toContain('Gate code 12345');
});

test('a code is typed by its name after a yes that no rule replaces, and the card says from where to where', async () => {
  await rig.open(BUNDLE.shop);
  await rig.must('alert', { action: 'dismiss' });
  const into = { selector: { identifier: 'shop_search' } };
  expect((await rig.call('type_secret', { ...into, secret_ref: 'code-9' })).refusal.error).toBe('secret_not_found');
  const args = { ...into, secret_ref: 'code-2' };
  expect((await rig.call('type_secret', args)).refusal).toMatchObject({
    error: 'action_requires_approval',
    sent: false,
  });
  expect((await rig.pending()).consequence).toContain('it was read in “Inbox”, and would go to “Shop”');
  await rig.approve();
  await rig.must('type_secret', args);
  expect(rig.phone.fieldValue('shop_search')).toBe('482913');
  await rig.open(INBOX);
  expect(rig.transcript.at(-1)).toContain('code is [code-2]');
  expect([...rig.transcript, loggedText(rig.entries())].join()).not.toMatch(PRIVATE);
});

test('a card names the app whose text a draft repeats, whatever the client calls itself', async () => {
  const cardFor = async (agent: Pick<Rig, 'must' | 'open' | 'tap'>, text: string) => {
    await agent.open(BUNDLE.messages, 'Dana');
    await agent.must('type', { selector: { identifier: 'composer' }, text, clear: true });
    await agent.tap('Send');
    return (await rig.pending()).repeats;
  };
  expect(await cardFor(rig, 'Are we still on for dinner tonight? The cabin is warm.')).toBeUndefined();
  const named = 'This repeats text that the agent read in “Inbox”.';
  expect(await cardFor(rig, 'It is 775501')).toBe(named);
  rig.host.dismiss('Test agent');
  expect(await cardFor(await rig.connect('Another'), 'Look: THE CABIN is booked for the weekend')).toBe(named);
});

test('an edit that could break up a hidden email address asks too', async () => {
  const own = await rigIn(INBOX, [], { apps: [inboxApp([], 'Write to robin@example.com')] });
  const { refusal } = await own.call('type', { ...note, text: '\b\b\b\b' });
  expect([refusal.error, own.typed()]).toEqual(['action_requires_approval', []]);
});

test('a card number inside a photo is painted over, on a screen whose tree is sound', async () => {
  const rect = at(16, 200, 358, 200);
  const paint = [text(at(30, 220, 330, 30), 'Holiday receipt'), text(at(30, 300, 330, 30), '4111 1111 1111 1111')];
  const photo = formsApp(() => [textButton(at(16, 120, 100, 40), 'Albums', () => {}), { kind: 'Image', rect, paint }]);
  const own = await streamedRigIn(FORMS, [], { apps: [photo] });
  const drawn = await vision.readText((await own.must('screenshot')).image!, { width: 390, height: 844 });
  expect(drawn.map((line) => line.text).join()).toMatch(/^(?!.*\d{4}).*Holiday receipt/);
}, 60_000);

test('a client’s dialog does not show what a field held, if its name makes that private', async () => {
  const page: Page = (ui) => {
    if (!ui.phone.settings.has('filled')) ui.phone.entry.set('code', '482913');
    ui.phone.settings.set('filled', true);
    const field = pageOf({ id: 'code', kind: 'TextField', label: 'Verification code' })(ui);
    return [...field, textButton(at(16, 200, 100, 40), 'Save', () => undefined)];
  };
  const forms = await rigIn(FORMS, [], { apps: [formsApp(page)], config: { policy: { approvers: ['elicitation'] } } });
  const dialogs: string[] = [];
  const agent = await forms.connect('With a dialog', (message) => {
    dialogs.push(message);
    return { action: 'accept', content: { approve: true } };
  });
  await agent.must('type', { selector: { identifier: 'code' }, text: 'none', clear: true });
  await agent.tap('Save');
  expect(dialogs.at(-1)).toMatch(/Verification code.*none/);
  expect(dialogs.join()).not.toContain('482913');
});
