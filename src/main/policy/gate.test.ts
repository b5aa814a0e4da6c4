import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settingsSchema } from '../config/settings.ts';
import type { Input } from '../driver/input.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { readScreen, type ScreenContext } from '../screen/screen.ts';
import { Gate } from './gate.ts';

type Box = [x: number, y: number, width: number, height: number];
const FULL: Box = [0, 0, 390, 844];
const FIELD: Box = [16, 500, 280, 36];
const BESIDE: Box = [320, 500, 50, 36];

function node(
  type: string,
  label: string | null,
  [x, y, width, height]: Box,
  more: object = {},
  ...children: object[]
) {
  return { type, label, rect: { x, y, width, height }, isVisible: '1', children, ...more };
}
const keyboard = (key: string) =>
  node(
    'Window',
    null,
    FULL,
    {},
    node(
      'Keyboard',
      null,
      [0, 560, 390, 230],
      {},
      node('Key', 'delete', [340, 670, 44, 44]),
      node('Button', key, [290, 730, 96, 44], { name: 'Return' }),
    ),
  );
const field = (kind = 'TextField', value = 'hello') => node(kind, null, FIELD, { value });
const digits = [...'1234567890'].map((digit, at) =>
  node(
    'Button',
    digit,
    digit === '0' ? [160, 540, 70, 70] : [70 + (at % 3) * 90, 300 + Math.floor(at / 3) * 80, 70, 70],
  ),
);

const tap = (x: number, y: number): Input => ({ type: 'tap', at: { x, y } });
const drag = (x: number, y: number, dx: number, dy: number, holdSeconds = 0.1): Input => ({
  type: 'drag',
  from: { x, y },
  to: { x: x + dx, y: y + dy },
  holdSeconds,
});
const RETURN: Input = { type: 'keys', text: '\n' };
const gateWith = (policy: object = {}) => new Gate(settingsSchema.parse({ policy }).policy);
const standard = gateWith();
const gateWithPolicyOff = gateWith({ enabled: false });

function asks(input: Input, nodes: object[], context: ScreenContext = {}, gate = standard) {
  const source = parsePageSource(
    JSON.stringify(node('Application', 'App', FULL, {}, node('Window', null, FULL), ...nodes)),
  );
  const focus = { x: 16, y: 500, width: 280, height: 36 };
  return gate.judge({ inputs: [input] }, readScreen(source, { app: 'com.example.app', focus, ...context }))[0]?.setting;
}

const row = node('Table', null, FULL, {}, node('Cell', 'Dana', [0, 200, 390, 60]));
const strip = (...cells: object[]) => node('CollectionView', null, [0, 200, 390, 100], {}, ...cells);

describe.each<[string | undefined, [string, Input, object[]][]]>([
  [
    'confirm_destructive',
    [
      [
        'a label inside a button',
        tap(345, 518),
        [node('Button', null, BESIDE, {}, node('StaticText', 'Buy', [330, 510, 30, 16]))],
      ],
      [
        'a container with the name',
        tap(345, 518),
        [node('Other', null, BESIDE, { rawIdentifier: 'sendButton' }, node('Image', 'plane', BESIDE))],
      ],
      [
        'a text in a row that is a button',
        tap(345, 230),
        [
          node(
            'Cell',
            null,
            [0, 200, 390, 60],
            {},
            node('StaticText', 'Old report', [16, 220, 90, 20]),
            node('StaticText', 'Delete', [320, 220, 50, 20]),
          ),
        ],
      ],
      ['a near miss', tap(314, 518), [node('Button', 'Pay', BESIDE)]],
      [
        'a button that claims to be invisible',
        tap(345, 518),
        [node('Button', 'Pay', BESIDE, { isVisible: '0' }), field('TextField', '')],
      ],
      ...['Button', 'Other', 'Image', 'StaticText', 'Cell'].map((kind): [string, Input, object[]] => [
        `a hidden button under a ${kind} of its size`,
        tap(345, 518),
        [node('Button', 'Pay', BESIDE, { isVisible: '0' }), node(kind, 'Close', BESIDE)],
      ]),
      [
        'a hidden button under a larger picture',
        tap(345, 518),
        [node('Button', 'Pay', BESIDE, { isVisible: '0' }), node('Image', 'Confetti', [0, 400, 390, 200])],
      ],
      [
        'the other place where a sheet’s button may be',
        tap(70, 522),
        [
          node(
            'Other',
            null,
            [0, 200, 390, 644],
            {},
            node('Other', null, [0, 0, 390, 644], {}, node('Button', 'Delete', [20, 300, 100, 44])),
          ),
        ],
      ],
      [
        'an unnamed control beside a draft, under a cover with a name',
        tap(345, 518),
        [field(), node('Button', null, BESIDE, { isVisible: '0' }), node('Other', 'New', BESIDE)],
      ],
      ['an unnamed control beside a draft', tap(345, 518), [field(), node('Button', null, BESIDE)]],
      ['nothing at all beside a draft', tap(345, 518), [field()]],
      ['a drag that lifts near a fixed button', drag(345, 518, 0, -60), [node('Button', 'Pay', BESIDE)]],
      [
        'a held drag from a button',
        drag(345, 518, 0, -300, 1),
        [node('ScrollView', null, FULL, {}, node('Button', 'Pay', BESIDE))],
      ],
      ['Return that says Send', RETURN, [field(), keyboard('Send')]],
      [
        'Return beside an unnamed control',
        RETURN,
        [field('TextView'), node('Button', null, BESIDE), keyboard('return')],
      ],
      [
        'Return in a form whose button is under the keyboard',
        RETURN,
        [field(), node('Button', 'Pay', [16, 700, 358, 44], { isVisible: '0' }), keyboard('done')],
      ],
      ['Return with no field in the tree', RETURN, [keyboard('return')]],
      ['a sideways swipe on a row', drag(300, 230, -200, 0), [row]],
      ['a sideways swipe on a card', drag(300, 400, -200, 0), [node('Other', 'Kim, 31', [20, 100, 350, 600])]],
      [
        'a row built from a sideways scroller',
        drag(300, 230, -200, 0),
        [strip(node('Other', 'Dana', [0, 200, 390, 100]), node('Button', 'Delete', [390, 200, 80, 100]))],
      ],
      [
        'a slide from its knob',
        drag(40, 520, 300, 0),
        [node('Slider', null, [16, 500, 50, 50]), node('StaticText', 'slide to power off', [120, 510, 150, 20])],
      ],
      ['a word that is both, by the first question', tap(345, 518), [node('Button', 'Send Message', BESIDE)]],
    ],
  ],
  ['confirm_reaching_a_person', [['Reply', tap(345, 518), [node('Button', 'Reply', BESIDE)]]]],
  ['confirm_permissions', [['Trust', tap(345, 518), [node('Button', 'Trust', BESIDE)]]]],
  [
    undefined,
    [
      [
        'a control in a region with a risky name',
        tap(345, 518),
        [
          node(
            'WebView',
            null,
            FULL,
            {},
            node('Other', 'Checkout', [0, 480, 390, 80], {}, node('Link', 'Help', BESIDE)),
          ),
        ],
      ],
      [
        'a harmless button in a row with a risky name',
        tap(345, 230),
        [node('Cell', 'Delete', [0, 200, 390, 60], {}, node('Button', 'More Info', [320, 210, 50, 40]))],
      ],
      [
        'a sheet’s row over a hidden button',
        tap(345, 518),
        [node('Button', 'Pay', BESIDE, { isVisible: '0' }), node('Button', 'Close', [0, 490, 390, 56])],
      ],
      [
        'an unnamed control beside an empty field',
        tap(345, 518),
        [field('TextField', ''), node('Button', null, BESIDE)],
      ],
      ['the delete key of the keyboard', tap(360, 690), [field(), keyboard('send')]],
      ['the delete key of a keypad', tap(285, 575), [...digits, node('Button', 'Delete', [250, 540, 70, 70])]],
      [
        'Return in a search field',
        RETURN,
        [field('SearchField'), node('Button', 'Buy', [16, 200, 90, 40]), keyboard('search')],
      ],
      [
        'Return in a plain editor',
        RETURN,
        [node('Button', 'Share', [330, 50, 44, 44]), field('TextView'), keyboard('return')],
      ],
      [
        'a scroll that starts on a button',
        drag(345, 518, 0, -300),
        [node('ScrollView', null, FULL, {}, node('Button', 'Pay', BESIDE))],
      ],
      [
        'a swipe in a sideways strip',
        drag(300, 230, -200, 0),
        [strip(node('Cell', 'One', [0, 200, 320, 100]), node('Cell', 'Two', [330, 200, 320, 100]))],
      ],
      ['a link to the web', { type: 'url', url: 'https://example.com/delete' }, []],
    ],
  ],
])('the switch is %s for', (setting, cases) => {
  test.each(cases)('%s', (_name, input, nodes) => expect(asks(input, nodes)).toBe(setting));
});

test.each([
  ['Delete all photos?', 'OK', 'confirm_destructive'],
  ['Delete all photos?', 'Cancel', undefined],
  ['“Maps” would like to access your contacts', 'OK', 'confirm_permissions'],
  ['“Maps” would like to access your contacts', 'Not Now', undefined],
  ['The page failed to load', 'OK', undefined],
])('under the alert %s, %s asks for %s', (text, button, setting) => {
  expect(asks({ type: 'alert', button }, [], { alert: { text, buttons: [button] } })).toBe(setting);
});

test('a switch that is off leaves the next question standing', () => {
  const gate = gateWith({ confirm_destructive: false });
  expect(asks(tap(345, 518), [node('Button', 'Send and Share', BESIDE)], {}, gate)).toBe('confirm_reaching_a_person');
});

test('a tap asks when the screen could not be read', () => {
  const screen = readScreen(parsePageSource('<XCUIElementTypeAny/>'), { size: { width: 390, height: 844 } });
  expect(standard.judge({ inputs: [tap(10, 10)] }, screen)).toHaveLength(1);
});

test('every touch on a risky button asks, whatever else is on the screen', () => {
  const box = fc.tuple(fc.nat(340), fc.nat(780), fc.integer({ min: 8, max: 390 }), fc.integer({ min: 8, max: 300 }));
  const kind = fc.constantFrom('Other', 'Cell', 'Button', 'StaticText', 'Image', 'ScrollView', 'TextField', 'Link');
  const bystander = fc.tuple(kind, fc.constantFrom(null, 'Photos', 'main', 'Next'), box, fc.constantFrom('0', '1'));
  const fraction = fc.double({ min: 0, max: 1, noNaN: true });
  const style = fc.constantFrom('tap', 'double', 'hold', 'nudge');
  fc.assert(
    fc.property(
      fc.array(bystander, { maxLength: 6 }),
      fc.array(bystander, { maxLength: 3 }),
      fraction,
      fraction,
      style,
      (others, wrappers, across, down, how) => {
        const [x, y] = [320 + 50 * across, 500 + 36 * down];
        const wrapped = wrappers.reduce(
          (inner, [type, label, rect, isVisible]) => node(type, label, rect, { isVisible }, inner),
          node('Button', 'Delete', BESIDE),
        );
        const nodes = [
          wrapped,
          ...others.map(([type, label, rect, isVisible]) => node(type, label, rect, { isVisible })),
        ];
        const input: Input =
          how === 'nudge'
            ? drag(x, y, 3, -2)
            : { type: 'tap', at: { x, y }, double: how === 'double', holdSeconds: how === 'hold' ? 1 : 0 };
        expect(asks(input, nodes)).toBe('confirm_destructive');
        expect(asks(input, nodes, {}, gateWithPolicyOff)).toBeUndefined();
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});
