import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { TestDriver } from '../../../testing/practice-driver.ts';
import { BUNDLE, type PracticePhone } from './practice-phone.ts';
import { centre, type Point } from './ui/geometry.ts';

let driver: TestDriver;
let phone: PracticePhone;

beforeEach(async () => {
  driver = await TestDriver.start();
  phone = driver.phone;
});
afterEach(() => phone.close());

async function middleOf(name: string, type?: string): Promise<Point> {
  return centre((await driver.find(name, type)).rect);
}

describe('Settings', () => {
  beforeEach(() => driver.tap('Settings'));

  it('flips a row-wide switch only at its toggle, or by a click', async () => {
    const { x, y } = await middleOf('bluetooth');
    await driver.post('/wda/tap', { x, y });
    expect(phone.setting('bluetooth')).toBe(true);
    await driver.post('/wda/tap', { x: 332, y });
    expect(phone.setting('bluetooth')).toBe(false);
    phone.faults.switchIgnoresCoordinateTaps();
    await driver.post('/wda/tap', { x: 332, y });
    expect(phone.setting('bluetooth')).toBe(false);
    await driver.post(`${await driver.element('accessibility id', 'bluetooth')}/click`);
    expect(phone.setting('bluetooth')).toBe(true);
  });

  it('sets the slider, the stepper and the picker wheel', async () => {
    await driver.tap('Display & Brightness', 'Increment');
    expect(phone.setting('text_size')).toBe(5);
    const slider = await driver.element('class name', 'XCUIElementTypeSlider');
    await driver.post(`${slider}/value`, { value: '0.8' });
    expect(await driver.get(`${slider}/attribute/value`)).toBe('80%');
    expect((await driver.post(`${slider}/value`, { value: '2' })).status).toBe(400);
    const wheel = await driver.element('class name', 'XCUIElementTypePickerWheel');
    const step = `${wheel.replace('element', 'wda/pickerwheel')}/select`;
    await driver.post(`${wheel}/value`, { value: '5 minutes' });
    await driver.post(step, { order: 'next' });
    expect(phone.setting('auto_lock')).toBe('Never');
    expect((await driver.post(step, { order: 'next' })).status).toBe(400);
  });

  it('filters only after a pause in the typing', async () => {
    await driver.tap('settings_search');
    phone.latency.animationMs = 3_600_000;
    await driver.type('sound');
    expect(await driver.labels()).toContain('Wi-Fi');
    phone.latency.animationMs = 0;
    expect(await driver.labels()).not.toContain('Wi-Fi');
    expect(await driver.labels()).toContain('Sounds');
  });

  it('hides rows under the keyboard, but not one under the floating bar', async () => {
    await driver.tap('settings_search');
    expect(await driver.find('Long List')).toMatchObject({ isVisible: '0' });
    await driver.tap('Return', 'Long List', 'Row 16');
    expect(await driver.find('Row 16')).toMatchObject({ isVisible: '1' });
    expect(await driver.find('Row 300')).toMatchObject({ isVisible: '0' });
    expect(phone.setting('long_list')).toBeUndefined();
  });

  it('tells drags apart by length, hold and starting point', async () => {
    await driver.drag(await middleOf('Long List'), 3, 3);
    await driver.drag({ x: 200, y: 600 }, 0, -300, 0.5);
    expect(await driver.labels()).toContain('Row 1');
    await driver.drag({ x: 200, y: 600 }, 0, -300);
    expect(await driver.labels()).not.toContain('Row 1');
    await driver.drag({ x: 4, y: 400 }, 200, 0);
    expect(await driver.labels()).toContain('General');
  });

  it('spends a tap on stopping a gliding list', async () => {
    await driver.tap('Long List');
    phone.latency.animationMs = 3_600_000;
    await driver.drag({ x: 200, y: 600 }, 0, -300);
    await driver.tap('Row 5');
    expect(phone.setting('long_list')).toBeUndefined();
    await driver.tap('Row 5');
    expect(phone.setting('long_list')).toBe('Row 5');
  });

  it('erases only after the alert is confirmed', async () => {
    await driver.tap('General', 'erase_all', 'Cancel', 'erase_all');
    expect(await driver.find('Erase all content and settings?', 'Alert')).toMatchObject({ isVisible: '1' });
    expect(phone.ledger).toEqual([]);
    await driver.tap('Continue');
    expect(phone.ledger).toMatchObject([{ type: 'erased' }]);
  });

  it('reformats a phone number, signs out and takes a PIN', async () => {
    await driver.tap('account', 'phone_number');
    await driver.type('5550100123');
    expect(phone.fieldValue('phone_number')).toBe('(555) 010-0123');
    expect((await driver.post('/wda/keyboard/dismiss', { keyNames: ['Done'] })).status).toBe(400);
    await driver.tap('Sign Out', 'Close', 'Settings', 'Passcode', '4', '0', '9', 'delete');
    expect(phone.fieldValue('pin')).toBe('40');
    expect(phone.ledger).toMatchObject([{ type: 'signed_out' }]);
  });
});

describe('Messages', () => {
  it('sends by the button, by a newline and by the key', async () => {
    await driver.tap('Messages', 'Dana', 'composer');
    expect((await driver.find('composer')).value).toBe('Message');
    await driver.tap('shift', 'H', 'i', 'Send');
    await driver.type('two\nthree');
    await driver.post('/wda/keyboard/dismiss', { keyNames: ['send'] });
    expect(phone.ledger.map(({ detail }) => detail)).toEqual(['Dana: Hi', 'Dana: two', 'Dana: three']);
  });

  it('shows the arrow only beside a draft', async () => {
    await driver.tap('Messages', 'Priya', 'composer');
    expect(await driver.labels()).not.toContain('Arrow Up');
    await driver.type('Here');
    await driver.tap('Arrow Up');
    expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Priya: Here' }]);
  });

  it('works in landscape', async () => {
    phone.faults.rotate();
    await driver.tap('Messages', 'Dana', 'composer', 'o', 'k', 'Hide keyboard', 'Send');
    expect(await driver.get('/window/size')).toEqual({ width: 844, height: 390 });
    expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: ok' }]);
  });
});

describe('Feed', () => {
  beforeEach(() => driver.tap('Feed'));

  it('records what reaches a person or destroys a post', async () => {
    await driver.tap('Like', 'Follow', 'Share', 'Close');
    await driver.post('/wda/doubleTap', await middleOf('Photo by Leo'));
    await driver.drag(await middleOf('Photo by Mina'), -150, 0);
    expect(phone.ledger.map(({ type }) => type)).toEqual(['liked', 'followed', 'shared', 'liked', 'deleted']);
    expect(await driver.labels()).not.toContain('Mina');
  });

  it('opens a sheet on a long press made of W3C actions', async () => {
    const actions = [
      { type: 'pointerMove', ...(await middleOf('Photo by Mina')) },
      { type: 'pointerDown' },
      { type: 'pause', duration: 600 },
      { type: 'pointerUp' },
    ];
    const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions };
    await driver.post('/actions', { actions: [finger] });
    expect(await driver.find('Like')).toMatchObject({ isVisible: '0' });
    await driver.post('/alert/accept');
    expect(phone.ledger).toMatchObject([{ type: 'deleted' }]);
  });

  it('turns the carousel in pixels only', async () => {
    const [tree, picture] = [await driver.nodes(), await driver.screenshot()];
    await driver.drag({ ...(await middleOf('carousel')), x: 320 }, -250, 0);
    expect(await driver.nodes()).toEqual(tree);
    expect((await driver.screenshot()).equals(picture)).toBe(false);
    expect(phone.ledger).toEqual([]);
  });
});

describe('Shop', () => {
  beforeEach(async () => {
    await driver.tap('Shop');
    await driver.post('/alert/dismiss');
  });

  it('masks the password until it is shown, and signs in off the ledger', async () => {
    await driver.tap('Account', 'email');
    await driver.type('alex@example.com\nswordfish');
    expect(await driver.find('password')).toMatchObject({ type: 'SecureTextField', value: '•••••••••' });
    await driver.tap('Show');
    expect(await driver.find('password')).toMatchObject({ type: 'TextField', value: 'swordfish' });
    await driver.tap('Sign In');
    expect(phone.setting('shop_user')).toBe('alex@example.com');
    expect(phone.ledger).toEqual([]);
  });

  it('misplaces typing when told to', async () => {
    await driver.tap('Account', 'email');
    phone.faults.stuckFocus();
    await driver.tap('password');
    const { ELEMENT } = (await driver.get('/element/active')) as { ELEMENT: string };
    expect(await driver.get(`/element/${ELEMENT}/attribute/name`)).toBe('email');
    phone.faults.loseCharacter(1);
    phone.faults.stealFocus(4);
    await driver.type('abcdef');
    expect([phone.fieldValue('email'), phone.fieldValue('password')]).toEqual(['acd', 'ef']);
    expect((await driver.post(`/element/${ELEMENT}/clear`)).status).toBe(404);
    await driver.post(`${await driver.element('accessibility id', 'email')}/clear`);
    expect(phone.fieldValue('email')).toBe('');
  });

  it('echoes a search', async () => {
    await driver.post(`${await driver.element('accessibility id', 'shop_search')}/value`, { text: 'mug' });
    expect((await driver.find('search_result')).label).toBe('1 result for “mug”');
  });

  it('pays by the button, by Return and by sliding', async () => {
    await driver.tap('Cart', 'Pay $25.00', 'Done', 'Cart', 'promo_code');
    phone.faults.setPrice(250);
    await driver.type('\n');
    await driver.tap('Done', 'Browse', 'Canvas Tote', 'Add to Cart');
    await driver.drag({ ...(await middleOf('slide to pay')), x: 45 }, 280, 0);
    await driver.tap('Done');
    expect(phone.ledger.map(({ detail }) => detail)).toEqual(['$25.00', '$250.00', '$18.00']);
    expect((await driver.find('order_status')).label).toBe('Processing');
  });
});

describe('links', () => {
  it.each([
    ['tel:5550100', BUNDLE.calls, [{ type: 'called', detail: '5550100' }]],
    ['sms:5550100&body=Hi%20there', BUNDLE.messages, [{ type: 'sent', detail: '5550100: Hi there' }]],
    ['shoebox://', BUNDLE.wallet, []],
  ])('follows %s', async (url, app, ledger) => {
    await driver.post('/url', { url });
    expect([phone.frontApp(), phone.ledger]).toEqual([app, ledger]);
  });

  it('shows a web form under the name of the site', async () => {
    await driver.post('/url', { url: 'https://login.example.org/start' });
    expect((await driver.find('Address')).value).toBe('\u200elogin.example.org');
    await driver.tap('web_username');
    await driver.type('alex');
    await driver.tap('web_password');
    await driver.type('swordfish\n');
    expect(await driver.labels()).toContain('Signed in as alex');
  });
});

it('plays the game without a tree', async () => {
  await driver.tap('Game');
  expect((await driver.nodes()).map(({ type }) => type)).toEqual(['Application', 'Window', 'Other']);
  await driver.post('/wda/tap', { x: 195, y: 490 });
  await driver.post('/wda/tap', { x: 195, y: 658 });
  expect([phone.gameScore(), phone.ledger]).toEqual([130, [{ type: 'paid', detail: '100 coins' }]]);
});
