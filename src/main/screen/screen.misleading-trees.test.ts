import { describe, expect, test } from 'vitest';
import {
  app,
  linesOf,
  node,
  read,
  screenOf,
  type TestNode,
  text,
  toJson,
  toXml,
  WHOLE_SCREEN,
} from '../../../testing/trees.ts';
import { contains } from '../../preload/contract/geometry.ts';
import { aimAt, rowsThatMayBeAt } from './hit-test.ts';
import { parsePageSource } from './page-source.ts';
import { readScreen } from './screen.ts';

type At = NonNullable<TestNode['at']>;
const button = (label: string, at: At) => node('Button', { label, at });
const framed = (kind: string, at: At, ...content: TestNode[]) =>
  node(kind, { at }, node('Other', { at: [0, 0, at[2], at[3]] }, ...content));

/** A seeded source of whole numbers below a bound. */
function dice(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

describe('local frames', () => {
  test('are moved by their sheet, with a bar beside the content and a sheet within', () => {
    const sheet = framed(
      'Popover',
      [9, 477, 372, 358],
      node('Cell', { label: 'Copy', at: [18, 249, 83, 100] }),
      framed('Other', [100, 100, 200, 80], button('Inner', [0, 0, 50, 40])),
    );
    sheet.children.push(button('Close', [320, 10, 44, 44]));
    expect(linesOf(screenOf([sheet]))).toEqual([
      'e0 Cell "Copy" 27,726,83,100',
      'e1 Button "Inner" 109,577,50,40',
      'e2 Button "Close" 329,487,44,44',
    ]);
  });

  test('are not assumed in a web view that uses screen points, even with text under its top edge', () => {
    const page = framed(
      'WebView',
      [0, 91, 390, 753],
      text('Top', { at: [20, 80, 90, 20] }),
      button('End', [20, 780, 90, 40]),
    );
    expect(linesOf(screenOf([page]))).toEqual(['e0 StaticText "Top" 20,80,90,20', 'e1 Button "End" 20,780,90,40']);
  });

  test('leave both places open where both fit, and a tap goes to what they share', () => {
    const screen = screenOf([framed('Other', [0, 20, 390, 800], button('Go', [20, 300, 100, 60]))]);
    expect(rowsThatMayBeAt(screen, { x: 50, y: 375 })).toEqual(screen.rows);
    expect(aimAt(screen.rows[0]!, screen)).toEqual({ point: { x: 70, y: 340 } });
  });

  test('never give a wrong place as the only one', () => {
    const roll = dice(7);
    for (let round = 0; round < 300; round++) {
      const sheet: At = [roll(2) * 9, 20 + roll(500), 372, 300];
      const [dx, dy] = round % 2 ? [0, 0] : sheet;
      const places = Array.from({ length: 1 + roll(4) }, () => [roll(270), roll(256)] as const);
      const buttons = places.map(([x, y], at) => button(`${at}`, [x + dx, y + dy, 100, 44]));
      for (const [at, { rect, anchor }] of screenOf([framed('Other', sheet, ...buttons)]).rows.entries()) {
        const truth = { x: places[at]![0] + sheet[0], y: places[at]![1] + sheet[1], width: 100, height: 44 };
        expect([rect, anchor.otherRect]).toContainEqual(truth);
      }
    }
  });
});

test('an aim is in its cell and on none of the controls in it', () => {
  const roll = dice(11);
  for (let round = 0; round < 300; round++) {
    const inner = Array.from({ length: 1 + roll(4) }, (_, at) =>
      button(`Part ${at}`, [roll(300), 136 + roll(60), 90, 40]),
    );
    const screen = screenOf([node('Cell', { label: 'Story', at: [0, 136, 390, 100] }, ...inner)]);
    const aim = aimAt(screen.rows[0]!, screen);
    const hit = screen.rows.filter((row) => 'point' in aim && contains(row.rect, aim.point));
    expect(hit.map(({ label }) => label)).toEqual(['Story']);
  }
});

test('a nameless button that fills a cell is how the cell is tapped', () => {
  const at: At = [0, 100, 390, 44];
  const screen = screenOf([node('Cell', { label: 'Story', at }, node('Button', { at }))]);
  expect(aimAt(screen.rows[0]!, screen)).toEqual({ point: { x: 195, y: 122 } });
});

test("a script's dialog stays an alert", () => {
  const dialog = node(
    'Other',
    { at: [45, 350, 300, 140] },
    node('TextView', { value: 'Leave?' }),
    node('Button', 'OK'),
  );
  const alert = { text: 'Leave?', buttons: ['OK'] };
  expect(screenOf([node('WebView', { at: WHOLE_SCREEN }, dialog)], { alert }).alert).toEqual(alert);
});

describe('reading', () => {
  test('a count belongs to the button that it is in', () => {
    const bar = node(
      'Button',
      { id: 'post' },
      node('Button', 'Reply', text('3')),
      node('Button', 'Favorite', text('1.2K')),
    );
    expect(read(bar)).toEqual(['Button id=post', 'Button "Reply" value="3"', 'Button "Favorite" value="1.2K"']);
  });

  test('text under an invisible web view is hidden', () => {
    const behind = node('WebView', { visible: false }, node('Other', {}, text('Old tab')));
    expect(read(behind, text('New tab'))).toEqual(['StaticText "New tab"', '1 hidden: "Old tab"']);
  });

  test("a control keeps its own rect, not its caption's", () => {
    const cell = node('Cell', { label: 'Maps', at: [0, 815, 390, 44] }, text('Maps', { at: [64, 842, 42, 14] }));
    expect(linesOf(screenOf([cell]))).toEqual(['e0 Cell "Maps" 0,815,390,44']);
  });

  test('an icon in a labelled button is no row, but a checkmark is', () => {
    const icon = (id: string, label: string) => node('Image', { id, label, at: [4, 104, 20, 20] });
    expect(read(node('Button', 'Edit', icon('pencil', 'Pencil')))).toEqual(['Button "Edit"']);
    expect(read(node('Button', 'Large', icon('checkmark', 'Selected')))).toHaveLength(2);
  });

  test("an icon names the nameless button under it, and is part of its tab's caption", () => {
    const icon = (label: string, y: number) => node('Image', { label, at: [30, y, 24, 24] });
    const captioned = (y: number) => [icon('Sun', y), text('Today', { at: [22, y + 28, 40, 18] })];
    expect(
      read(node('Button', { at: [26, 60, 32, 32] }), icon('Bell', 64), ...captioned(300), ...captioned(772)),
    ).toEqual(['Button "Bell"', 'Image "Sun"', 'StaticText "Today"', 'StaticText "Today"']);
  });

  test("an icon font's glyph is no name", () => {
    expect(read(node('Button', '\uf1f8', text('\uf1f8')), node('Cell', {}, text('\ue001'), text('Inbox')))).toEqual([
      'Button',
      'Cell "Inbox"',
    ]);
    expect(read(node('Button', '\uf013 Settings'), node('Button', '\uf8ff'))).toEqual([
      'Button "\\uf013 Settings"',
      'Button "\uf8ff"',
    ]);
  });

  test.each(['\u0008', '\u0000', '\uffff', '&#27;', '&#x1B;', '&#xD83D;'])(
    'the stray character %j costs only itself',
    (stray) => {
      const tree = app([node('Button', 'Go*!')]);
      const sources = [toXml(tree), ...(stray.length === 1 ? [JSON.stringify(toJson(tree))] : [])];
      for (const source of sources) {
        expect(readScreen(parsePageSource(source.replaceAll('*', stray))).rows).toMatchObject([{ label: 'Go!' }]);
      }
    },
  );
});
