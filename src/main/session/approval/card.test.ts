import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEND } from '../../../../testing/drafted-message.ts';
import { BUNDLE, byId, byLabel, rigIn } from '../../../../testing/test-rig.ts';
import { concern } from '../../policy/concern.ts';
import { gameApp } from '../../practice/apps/game.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { cardFor, cardText } from './card.ts';
import type { ActionRequest, ShownStakes } from './request.ts';

type Rig = Awaited<ReturnType<typeof rigIn>>;

/** One request, as the window and an MCP client's dialog show it. It is left unanswered. */
async function cardsFor(rig: Rig, tool: string, args: object) {
  let show: (text: string) => void;
  const shown = new Promise<string>((resolve) => {
    show = resolve;
  });
  const agent = await rig.connect('Test agent', (message) => {
    show(message);
    return { action: 'cancel' };
  });
  const { refusal } = await agent.call(tool, args);
  expect(refusal?.error).toBe('action_requires_approval');
  return { view: await rig.pending(), text: await shown, refusal };
}

function requestWith(stakes: Partial<ShownStakes>): ActionRequest {
  const sends = concern('control_label', 'send', 'the control says “send”');
  return {
    ...{
      id: '1',
      signature: 's',
      phone: 'default',
      phoneTitle: 'Dana’s iPhone',
      client: { id: 'a', name: 'Agent' },
      kind: 'action',
    },
    call: { tool: 'phone_tap', arguments: {} },
    concerns: [sends],
    besides: [],
    stakes: { verb: 'Tap', object: '{}', ...stakes },
  };
}

describe('the card', () => {
  test('shows every concern, also one that is switched off, and the log keeps them', async () => {
    const rig = await rigIn(BUNDLE.messages, ['Dana']);
    await rig.must('type', { ...byId('composer'), text: 'For dinner' });
    rig.phone.faults.renameLabel('Send', 'Send $40');
    const both = await cardsFor(rig, 'tap_element', byLabel('Send $40'));
    expect(both.view.concerns.map(({ effect }) => effect)).toEqual(['send', 'pay']);
    for (const text of [both.text, both.refusal.message]) expect(text).toMatch(/would send.*would cost money/s);
    expect(rig.entries().at(-1)?.stakes).toEqual({
      effects: ['send', 'pay'],
      title: 'Dana',
      to: ['Dana'],
      text: 'For dinner',
      amount: '$40',
      appName: 'Messages',
    });

    rig.owner.changePolicy('confirm_destructive', false);
    const { view } = await cardsFor(rig, 'tap_element', { selector: { label_contains: 'Send $' } });
    expect(view.concerns).toMatchObject([
      { effect: 'send', settings: ['confirm_reaching_a_person'] },
      { effect: 'pay', settings: [] },
    ]);
  });

  test('says which post, in which app, and a yes is for that post', async () => {
    const rig = await rigIn(BUNDLE.feed);
    const like = { selector: { label: 'Like', index: 1 } };
    const { view, text } = await cardsFor(rig, 'tap_element', like);
    expect(view).toMatchObject({ appName: 'Feed', subject: expect.stringMatching(/^Leo, Not a cloud all day/) });
    expect(text).toMatch(/App: “Feed”.*About: “Leo, Not a cloud all day/s);
    await rig.approve();
    rig.phone.faults.renameLabel('Not a cloud all day', 'Another post of his');
    expect((await rig.call('tap_element', like)).refusal.error).toBe('approval_stale');

    await rig.call('tap_element', like);
    await rig.approve();
    rig.phone.faults.renameLabel('48 likes', '49 likes');
    await rig.must('tap_element', like);
    expect(rig.phone.ledger).toHaveLength(1);
  });

  test('names the app under a system alert, and the item that is paid for', async () => {
    const rig = await rigIn(BUNDLE.shop);
    expect((await cardsFor(rig, 'alert', { action: 'accept' })).view.appName).toBe('Shop');
    await rig.must('alert', { action: 'dismiss' });
    await rig.tap('Cart');
    for (const [tool, args] of [
      ['tap_element', byId('pay_button')],
      ['swipe', { ...byId('slide_to_pay'), direction: 'right' }],
      ['type', { ...byId('promo_code'), text: 'A', submit: true }],
    ] as const) {
      const { view, text } = await cardsFor(rig, tool, args);
      expect([view.subject, text]).toEqual(Array(2).fill(expect.stringContaining('Camp Mug · Total $25.00')));
    }
  });

  test('says that opening an app by its icon goes on past Home, and what a launch carries', async () => {
    const rig = await rigIn(BUNDLE.settings, [], { config: { policy: { confirm_all: true } } });
    expect((await cardsFor(rig, 'launch_app', { app: 'Game' })).view.action).toBe('Press Home, then open “Game”');

    const { view, text } = await cardsFor(rig, 'launch_app', {
      app: BUNDLE.game,
      arguments: ['-level', '9'],
      environment: { COINS: '999' },
    });
    expect(view.action).toMatch(/^Open .*, quitting it first$/);
    expect(view.concerns.map(({ settings }) => settings)).toEqual([['confirm_destructive'], ['confirm_all']]);
    for (const shown of [view.agentText, text]) expect(shown).toMatch(/-level.*9.*COINS=999/s);
  });

  test('names an app that is launched by its bundle id, unless it has taken the name of Apple’s', async () => {
    const apps: AppMaker[] = [(phone) => ({ ...gameApp(phone), name: 'Settings' })];
    const rig = await rigIn(undefined, [], { apps, config: { policy: { confirm_all: true } } });
    for (const app of [BUNDLE.feed, BUNDLE.game]) {
      rig.phone.open(app);
      await rig.must('elements');
    }
    expect((await cardsFor(rig, 'launch_app', { app: BUNDLE.feed })).view.action).toBe('Open “Feed”');
    expect((await cardsFor(rig, 'launch_app', { app: BUNDLE.game })).view.action).toBe(`Open “${BUNDLE.game}”`);
  });

  test('says where a text is cut, marks its lines, and gives a long label whole', () => {
    const label = `Send ${'to one and all, '.repeat(8)}and close the account`;
    const request = requestWith({
      target: { kind: 'Button', label },
      agentText: `one\ntwo${'🙂'.repeat(1200)}`,
      draft: 'Dear Dana',
      isDraftCut: true,
    });
    const text = cardText(request);
    expect(text).toMatch(/“one⏎two(🙂)+…” \(cut: 207 more characters are not shown\)/u);
    expect(text).toContain('Draft: “Dear Dana” (cut: iOS shows only the first 512');
    expect(text).toContain(`Full label: “${label}”`);
    expect(cardFor(request).fullLabel).toBe(label);
  });

  test('keeps whatever a screen says inside its quotation marks', () => {
    const piece = fc.constantFrom('”', '“', '"', '„', '＂', '’’', '\n', '\u202e', '{}', '$&', ' ', 'OURS');
    const hostile = fc.array(piece, { maxLength: 12 }).map((pieces) => `x${pieces.join('')}OURS`);
    fc.assert(
      fc.property(hostile, (label) => {
        const texts = { appName: label, screenTitle: label, subject: label, draft: label, agentText: label };
        const request = requestWith({ target: { kind: 'Button', label }, drawnText: [label], ...texts });
        for (const text of [cardText(request), cardFor(request).action])
          expect(text.replace(/“[^“”"„＂\n]*”/g, '')).not.toMatch(/OURS|[“”"„＂]/);
      }),
      { seed: 11, numRuns: 200 },
    );
  });
});

describe('a late no', () => {
  async function deniedLate() {
    const rig = await rigIn(BUNDLE.messages, ['Dana']);
    await rig.must('type', { ...byId('composer'), text: 'Running late' });
    await rig.call('tap_element', SEND);
    await rig.deny('Write to sam@example.com instead');
    return rig;
  }
  const note = 'Write to [redacted] instead';

  test('is logged with its note, and reaches an agent that tries something else, once', async () => {
    const rig = await deniedLate();
    expect(rig.entries().at(-1)).toMatchObject({ verdict: 'denied', note });
    expect((await rig.call('press', { name: 'backspace' })).refusal).toMatchObject({
      error: 'action_requires_approval',
      denied: expect.stringMatching(/said no to: Tap “Send”.*next inputs in that app will ask/),
      note,
    });
    expect((await rig.call('press', { name: 'home' })).refusal.note).toBeUndefined();
  });

  test('gives way to the note of a second no', async () => {
    const rig = await deniedLate();
    await rig.call('press', { name: 'backspace' });
    await rig.deny('Leave it');
    expect((await rig.call('press', { name: 'backspace' })).refusal.note).toBe('Leave it');
  });

  test('is told with an input that goes through', async () => {
    const rig = await deniedLate();
    rig.phone.open(BUNDLE.settings);
    expect((await rig.must('tap_element', byLabel('General'))).text).toContain(note);
  });

  test('is told to the repeat, with what follows from it, and not again', async () => {
    const rig = await deniedLate();
    expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({
      message: 'The person said no to: Tap “Send”.',
      hint: expect.stringContaining('next inputs in that app will ask'),
      note,
    });
    expect((await rig.call('press', { name: 'home' })).refusal.note).toBeUndefined();
  });
});
