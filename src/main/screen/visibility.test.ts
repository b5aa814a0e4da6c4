import { expect, test } from 'vitest';
import { parsePageSource } from './page-source.ts';
import { listedRows, readScreen } from './screen.ts';
import { inferVisibility, tryInference } from './visibility.ts';

function node(kind: string, [x, y, width, height]: number[], label = '', inner = '', more = '') {
  const frame = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  return `<XCUIElementType${kind} type="XCUIElementType${kind}" label="${label}" ${frame} ${more}>${inner}</XCUIElementType${kind}>`;
}
const SCREEN = [0, 0, 390, 844];
const cell = (y: number, label: string, textY = y) =>
  node('Cell', [0, y, 390, 44], '', node('StaticText', [16, textY, 200, 44], label));
const LIST = node(
  'Table',
  SCREEN,
  '',
  [cell(40, 'Under the bar'), cell(100, 'One'), cell(144, 'Two'), cell(600, 'Low'), cell(900, 'Away', 100)].join(''),
);
const BAR = node('NavigationBar', [0, 47, 390, 44], 'Page');
const app = (page: string, windows = '') =>
  node('Application', SCREEN, 'App', node('Window', SCREEN, '', page) + windows);

function rowsInferred(xml: string) {
  const source = parsePageSource(xml);
  return inferVisibility(source) ? listedRows(readScreen(source)).map(({ label }) => label) : undefined;
}

test('frames hide what is off screen, under a bar or under the keyboard', () => {
  const [empty, keyboard] = [node('Other', SCREEN), node('Keyboard', [0, 550, 390, 230])];
  expect(rowsInferred(app(BAR + LIST, node('Window', SCREEN, '', empty)))).toEqual(['One', 'Two', 'Low']);
  expect(rowsInferred(app(BAR + LIST, node('Window', SCREEN, '', keyboard)))).toEqual(['One', 'Two']);
});

test.each([
  ['a blank cover', node('Other', SCREEN)],
  ['a button over a row', node('Button', [0, 100, 390, 44], 'Delete')],
  ['a second list', node('Table', [0, 91, 390, 753], '', cell(144, 'Result'))],
  ['a second page', node('NavigationBar', [0, 57, 390, 44], 'Other page')],
  ['a sheet', node('Sheet', [0, 700, 390, 144])],
  ['an alert', node('Alert', [60, 350, 270, 140])],
  ['a web page', node('WebView', [0, 700, 390, 144])],
])('with %s, it is left to the phone', (_, over) => {
  expect(rowsInferred(app(BAR + LIST + over))).toBeUndefined();
});

test('a control that the phone calls invisible for no reason that frames show is a difference', () => {
  const withButton = (visible: boolean) =>
    app(cell(100, 'One') + cell(144, 'Two') + node('Button', [0, 300, 390, 44], 'Ghost', '', `visible="${visible}"`));
  expect([true, false].map((visible) => tryInference(withButton(visible)))).toEqual(['agrees', 'differs']);
});
