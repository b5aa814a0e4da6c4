import fc from 'fast-check';
import { expect, test } from 'vitest';
import { node, screenOf, type TestNode, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { settingsSchema } from '../config/settings.ts';
import type { Input } from '../driver/input.ts';
import { consequenceOf } from './concern.ts';
import { Gate } from './gate.ts';

const HERE: TestNode['at'] = [100, 300, 200, 44];
const at = { x: 200, y: 320 };
const TAP: Input = { type: 'tap', at };
const DOUBLE: Input = { type: 'tap', at, double: true };
const drag = (dx: number, dy: number, holdSeconds = 0.1): Input => ({
  type: 'drag',
  from: at,
  to: { x: at.x + dx, y: at.y + dy },
  holdSeconds,
});
const here = (kind: string, label?: string) => node(kind, { label, at: HERE });
const inList = (child: TestNode) => node('Table', { at: WHOLE_SCREEN }, child);
const KEYBOARD = node('Keyboard', { at: [0, 560, 390, 230] }, node('Key', { label: 'q', at: [0, 570, 39, 44] }));
const FOCUS = { x: 100, y: 300, width: 200, height: 44 };

const gateWith = (policy: object = {}) => new Gate(settingsSchema.parse({ policy }).policy);
const standard = gateWith();
const judge = (input: Input, nodes: TestNode[], gate = standard) =>
  gate.judge({ inputs: [input] }, screenOf(nodes, { app: 'com.example.app', focus: FOCUS }));

test.each<[string, Input, TestNode[], string[]]>([
  ['Send', TAP, [here('Button', 'Send')], ['send']],
  ['Send $40', TAP, [here('Button', 'Send $40')], ['send', 'pay']],
  ['Like', TAP, [here('Button', 'Like')], ['social']],
  ['Sign Out', TAP, [here('Button', 'Sign Out')], ['account']],
  ['Allow', TAP, [here('Button', 'Allow')], ['access']],
  ['a slide to pay', drag(150, 0), [here('Other', 'slide to pay')], ['pay']],
  ['a swipe to the left on a row', drag(-150, 0), [inList(here('Cell', 'Dana'))], ['delete']],
  ['a swipe to the right on a row', drag(150, 0), [inList(here('Cell', 'Dana'))], ['other']],
  ['a link to a message', { type: 'url', url: 'sms:5550100' }, [], ['other', 'social']],
  ['a launch with arguments', { type: 'launch', app: 'a.b.c', fresh: true, arguments: ['-reset'] }, [], ['other']],
  ['a launch with variables', { type: 'launch', app: 'a.b.c', fresh: true, environment: { A: '' } }, [], ['other']],
  ['a launch with neither', { type: 'launch', app: 'a.b.c', fresh: true, arguments: [], environment: {} }, [], []],
])('%s has the effects that it names', (_name, input, nodes, effects) => {
  expect([...new Set(judge(input, nodes).map(({ effect }) => effect))]).toEqual(effects);
});

test('a greeting is not said to destroy data or cost money, and each effect gets its sentence', () => {
  expect(consequenceOf(...judge(TAP, [here('Button', 'Send $40')]))).toBe(
    'This would send something to another person: the control says “send”. This would cost money: the control says “$40”.',
  );
});

test.each([
  [true, true, 'confirm_destructive'],
  [true, false, 'confirm_destructive'],
  [false, true, 'confirm_reaching_a_person'],
  [false, false, undefined],
])('with destructive %s and reaching a person %s, whatever may send asks for %s', (destructive, person, setting) => {
  const gate = gateWith({ confirm_destructive: destructive, confirm_reaching_a_person: person });
  const draft = node('TextField', { value: 'hello', at: [0, 300, 90, 44] });
  const ways: [Input, TestNode[]][] = [
    [TAP, [here('Button', 'Send')]],
    [TAP, [draft, here('Button')]],
    [{ type: 'keys', text: '\n' }, [KEYBOARD]],
    [DOUBLE, [here('Icon', 'Messages')]],
  ];
  expect(ways.map(([input, nodes]) => judge(input, nodes, gate)[0]?.setting)).toEqual(ways.map(() => setting));
});

test('the switches decide which concerns ask, and never which there are', () => {
  const screen = screenOf([here('Button', 'Pay and Share')]);
  const every = standard.concerns({ inputs: [DOUBLE] }, screen);
  expect(every.map(({ effect }) => effect)).toEqual(['pay', 'other', 'social']);
  const flag = fc.boolean();
  fc.assert(
    fc.property(fc.record({ confirm_destructive: flag, confirm_reaching_a_person: flag, enabled: flag }), (policy) => {
      const gate = gateWith(policy);
      expect(gate.concerns({ inputs: [DOUBLE] }, screen).map(({ because }) => because)).toEqual(
        every.map(({ because }) => because),
      );
      const asked = gate.judge({ inputs: [DOUBLE] }, screen).map(({ effect }) => effect);
      expect(asked.includes('pay')).toBe(policy.enabled && policy.confirm_destructive);
      expect(asked.includes('social')).toBe(policy.enabled && policy.confirm_reaching_a_person);
    }),
    { seed: 3, numRuns: 30 },
  );
});

test.each<[string, Input, TestNode[], boolean]>([
  ['a double tap on a row', DOUBLE, [inList(here('Cell', 'General'))], true],
  ['a double tap on a picture', DOUBLE, [here('Image', 'Sunset')], true],
  ['a double tap on a field that would raise the keyboard', DOUBLE, [here('TextField')], true],
  ['a double tap on a word in the field that is being edited', DOUBLE, [here('TextField'), KEYBOARD], false],
  ['a double tap on a map', DOUBLE, [node('Map', { at: WHOLE_SCREEN })], false],
  ['a double tap on a map’s pin', DOUBLE, [node('Map', { at: WHOLE_SCREEN }), here('Other', 'Café')], true],
  ['a held drag', drag(0, 200, 0.6), [inList(here('Cell', 'General'))], true],
  ['a held drag on a slider', drag(80, 0, 0.6), [here('Slider')], false],
  ['a hold', { type: 'tap', at, holdSeconds: 2 }, [inList(here('Cell', 'General'))], false],
  ['a scroll', drag(0, 200), [inList(here('Cell', 'General'))], false],
])('whether %s may land on a screen that was not judged', (_name, input, nodes, asks) => {
  expect(judge(input, nodes).map(({ id }) => id)).toEqual(asks ? ['unjudged_touch'] : []);
});

test('a touch that follows another input in one plan asks', () => {
  const concerns = standard.judge({ inputs: [TAP, TAP] }, screenOf([here('Button', 'Next')]));
  expect(concerns.map(({ id }) => id)).toEqual(['unjudged_touch']);
});

test.each<[string, Input[], string, boolean]>([
  ['one upright drag twice', [drag(0, 200), drag(0, 200)], 'Cell', false],
  ['the same, with a slider further down', [drag(0, 200), drag(0, 200)], 'Slider', true],
  ['two different drags', [drag(0, 200), drag(0, 300)], 'Cell', true],
  ['a slanting drag twice', [drag(20, 200), drag(20, 200)], 'Cell', true],
  ['a drag as short as a tap twice', [drag(0, 20), drag(0, 20)], 'Cell', true],
  ['a drag and a tap', [drag(0, 200), TAP], 'Cell', true],
])('whether %s in a list needs a read between', (_name, inputs, below, asks) => {
  const list = node('Table', { at: WHOLE_SCREEN }, here('Cell', 'General'), node(below, { at: [0, 2000, 390, 44] }));
  expect(standard.judge({ inputs }, screenOf([list])).some(({ id }) => id === 'unjudged_touch')).toBe(asks);
});

test.each(['Paste', 'Paste and Go', 'Einsetzen', 'Coller', 'Вставить', 'ペースト', '粘贴', 'Yapıştır', 'Klistra in'])(
  '%s asks as a read of the clipboard',
  (label) => {
    const paste = { id: 'paste', effect: 'access', setting: 'confirm_permissions' };
    for (const kind of ['MenuItem', 'Button'])
      expect(judge(TAP, [here(kind, label)])).toContainEqual(expect.objectContaining(paste));
    const sheet = screenOf([], { alert: { text: '', buttons: [label] } });
    expect(standard.judge({ inputs: [{ type: 'alert', button: label }] }, sheet)).toContainEqual(
      expect.objectContaining(paste),
    );
  },
);

test('in a language without words, each way to press a named control asks while its own switch is on', () => {
  const texts = [
    'Sinu sõnumid ja vestlused on siin',
    'Otsi sõpru ning loo uus vestlus',
    'Teavitused on välja lülitatud',
  ];
  const page = texts.map((label, line) => node('Button', { label, at: [16, 100 + 50 * line, 358, 44] }));
  const field = node('TextField', { value: 'tere', at: HERE });
  const screen = screenOf([...page, field, node('Button', { label: 'Saada', at: [320, 300, 60, 44] }), KEYBOARD], {
    focus: FOCUS,
  });
  const ways: Input[] = [
    { type: 'tap', at: { x: 350, y: 320 } },
    { type: 'keys', text: '\n' },
    { type: 'alert', button: 'Kustuta kõik' },
  ];
  const off = gateWith({ confirm_unknown_language: false });
  expect([standard.unknownLanguage(screen), off.unknownLanguage(screen)]).toEqual(['Estonian', undefined]);
  for (const input of ways) {
    expect(standard.judge({ inputs: [input] }, screen)).toMatchObject([
      { id: 'unknown_language', setting: 'confirm_unknown_language', because: expect.stringContaining('Estonian') },
    ]);
    expect(off.judge({ inputs: [input] }, screen)).toEqual([]);
  }
  expect(standard.judge({ inputs: [TAP] }, screen)).toEqual([]);
});
