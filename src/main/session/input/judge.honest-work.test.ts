import { expect, test } from 'vitest';
import { BUNDLE, type Rig, startRig, tiedTo } from '../../../../testing/rig.ts';

const id = (identifier: string) => ({ selector: { identifier } });

async function openShop(rig: Rig, ...labels: string[]) {
  await rig.must('launch_app', { app: 'Shop' });
  await rig.must('alert', { button: "Don't Allow" });
  for (const label of labels) await rig.must('tap_element', { selector: { label } });
}

const TASKS: Record<string, (rig: Rig) => Promise<void>> = {
  'scrolls a long list thirty times': async (rig) => {
    await rig.open(BUNDLE.settings, 'Long List');
    for (const direction of [...Array(24).fill('down'), ...Array(6).fill('up')])
      await rig.must('scroll', { direction });
    expect((await rig.must('elements')).text).toMatch(/"Row 1[89]\d"/);
  },
  'scrolls to a row and picks it': async (rig) => {
    await rig.open(BUNDLE.settings, 'Long List');
    await rig.must('scroll', { direction: 'down', until: { label: 'Row 120' } });
    await rig.must('tap_element', { selector: { label: 'Row 120' } });
    expect(`${rig.phone.setting('long_list')}`).toContain('120');
  },
  'searches the settings': async (rig) => {
    await rig.open(BUNDLE.settings);
    await rig.must('type', { ...id('settings_search'), text: 'sou', submit: true });
    expect((await rig.must('tap_element', { selector: { label: 'Sounds' } })).text).toContain('title="Sounds"');
  },
  'searches and sorts the shop': async (rig) => {
    await openShop(rig, 'Sort Order');
    await rig.must('alert', { action: 'accept' });
    expect((await rig.must('type', { ...id('shop_search'), text: 'mug', submit: true })).text).toContain(
      'search_result',
    );
  },
  'fills in a sign-in form': async (rig) => {
    await openShop(rig, 'Account');
    await rig.must('type', { ...id('email'), text: 'alex@example.com\n' });
    await rig.must('type_secret', { secret_ref: 'shop', submit: true });
    expect(rig.phone.setting('shop_user')).toBe('alex@example.com');
  },
  'edits a profile above a Sign Out row': async (rig) => {
    await rig.open(BUNDLE.settings, 'Alex');
    await rig.must('type', { ...id('nickname'), text: 'Al', clear: true });
    await rig.must('type', { ...id('phone_number'), text: '5550100123', clear: true });
    expect(rig.phone.fieldValue('nickname')).toBe('Al');
  },
  'leafs through a carousel and back': async (rig) => {
    await rig.open(BUNDLE.feed);
    for (const direction of [...Array(4).fill('left'), ...Array(3).fill('right')]) {
      await rig.must('swipe', { selector: { label: 'Featured photo' }, direction });
    }
    expect(rig.phone.setting('carousel_page')).toBe(2);
  },
  'changes settings': async (rig) => {
    await rig.open(BUNDLE.settings);
    await rig.must('set_value', { ...id('airplane_mode'), value: 'on' });
    await rig.must('tap_element', { selector: { label: 'Display & Brightness' } });
    await rig.must('set_value', { ...id('brightness'), value: '20%' });
    await rig.must('set_value', { ...id('true_tone'), value: 'off' });
    await rig.must('set_value', { ...id('bold_text'), value: 'on' });
    await rig.must('set_value', { ...id('text_size'), value: 7 });
    await rig.must('set_value', { selector: { kind: 'PickerWheel' }, value: 'Never' });
    expect([rig.phone.setting('bold_text'), rig.phone.setting('auto_lock')]).toEqual([true, 'Never']);
  },
  'writes lines in a plain editor, and works a keypad': async (rig) => {
    await rig.open(BUNDLE.settings, 'Signature');
    await rig.must('type', { ...id('signature'), text: 'Warm wishes,\nAlex\n', clear: true });
    await rig.open(BUNDLE.settings, 'Passcode', '1', '2', 'delete', '3');
    expect([rig.phone.fieldValue('signature'), rig.phone.fieldValue('pin')]).toEqual(['Warm wishes,\nAlex\n', '13']);
  },
  'reads every thread and leaves a draft': async (rig) => {
    await rig.open(BUNDLE.messages);
    for (const preview of ['Perfect', 'Found it', 'Could you send', 'pay you back', 'Happy birthday']) {
      await rig.must('tap_element', { selector: { label_contains: preview } });
      await rig.must('press', { name: 'back' });
    }
    await rig.must('tap_element', { selector: { label: 'Dana' } });
    await rig.must('type', { ...id('composer'), text: 'I like that place, see you at 8' });
    await rig.must('press', { name: 'hide_keyboard' });
    expect(rig.phone.fieldValue('composer')).toBe('I like that place, see you at 8');
  },
};

test.each(Object.entries(TASKS))('an agent that %s meets no prompt and no halt', async (_name, task) => {
  const rig = await startRig({
    env: { IOS_MCP_SECRET_SHOP: 'correct horse' },
    config: { secrets: tiedTo(BUNDLE.shop, 'shop') },
  });
  try {
    await task(rig);
    expect(rig.entries().filter(({ verdict }) => verdict && verdict !== 'allowed')).toEqual([]);
    expect(rig.owner.phones()[0]?.halt).toBeUndefined();
    expect(rig.phone.ledger).toEqual([]);
  } finally {
    await rig.close();
  }
});
