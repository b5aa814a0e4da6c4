import { describe, expect, test } from 'vitest';
import { app, linesOf, node, read, screenOf, text, toXml, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { formatListing } from './format.ts';
import { listScreen } from './listing.ts';
import { parsePageSource } from './page-source.ts';
import { readScreen } from './screen.ts';

describe('the title', () => {
  test('comes from the text of the bar, and has no row of its own', () => {
    const bar = node(
      'NavigationBar',
      { id: '_TtGC7SwiftUI19UIHosting' },
      node('Button', 'Back', text('Back')),
      text('Dana’s'),
    );
    expect(screenOf([bar]).title).toBe('Dana’s');
    expect(read(bar)).toEqual(['Button "Back"']);
  });

  test.each([
    ['Inbox', 'Inbox'],
    ['Shop.CartView', undefined],
    ['RCCView', undefined],
  ])('of a bar with no text that is named %s is %s', (id, title) => {
    expect(screenOf([node('NavigationBar', { id })]).title).toBe(title);
  });

  test('is not that of a covered page, but may sit in a bar that calls itself invisible', () => {
    const covered = node('NavigationBar', { visible: false }, text('Below', { visible: false }));
    expect(screenOf([node('NavigationBar', { visible: false }, text('Above')), covered]).title).toBe('Above');
  });
});

describe('the alert block', () => {
  const parts = [text('Rename?'), text('Pick a name.'), node('Button', 'Cancel', text('Cancel')), node('Button', 'OK')];
  const block = 'alert "Rename?\\nPick a name." buttons: "Cancel" "OK"';

  test('holds the text and the buttons, and leaves the other controls as rows', () => {
    const alert = node('Alert', 'Rename?', ...parts, node('TextField', { value: 'Trip' }), node('Link', 'Help'));
    expect(read(alert)).toEqual([block, 'TextField value="Trip"', 'Link "Help"']);
  });

  test('comes first, and no filter or limit cuts it', () => {
    const screen = screenOf([node('Button', 'Edit'), node('Alert', { visible: false }, ...parts)]);
    for (const options of [{}, { limit: 0 }, { query: 'zzz' }, { selector: { kind: 'Cell' } }]) {
      expect(linesOf(screen, options)[0]).toBe(block);
    }
  });

  test('a sheet is rows, unless the phone calls it an alert', () => {
    const sheet = node('Sheet', 'Share', node('Button', 'Copy'), node('Cell', 'Dana'));
    expect(read(sheet)).toEqual(['Button "Copy"', 'Cell "Dana"']);
    expect(linesOf(screenOf([sheet], { alert: { text: 'Share', buttons: ['Copy'] } }))).toEqual([
      'alert "Share" buttons: "Copy"',
      'e0 Cell "Dana" 0,100,100,40',
    ]);
  });
});

describe('the keyboard', () => {
  const withKeyboard = (visible: boolean, y = 560) => {
    const keys = [
      node('Key', { label: 'q', at: [0, y, 39, 50] }),
      node('Button', { id: 'Search', label: 'Suchen', at: [290, y + 170, 97, 50] }),
    ];
    const root = app([node('TextField', { id: 'query' })]);
    root.children.push(
      node(
        'Window',
        { at: WHOLE_SCREEN },
        node('Button', { label: 'Done', at: [320, y - 50, 60, 40] }),
        node('Keyboard', { visible, at: [0, y, 390, 226] }, ...keys),
        node('Button', { label: 'Dictate', at: [320, y + 230, 60, 50] }),
      ),
    );
    return linesOf(readScreen(parsePageSource(toXml(root)), { focus: { x: 0, y: 100, width: 100, height: 40 } }));
  };

  test.each([true, false])('is one line, and the bar above it keeps its rows (visible=%s)', (visible) => {
    expect(withKeyboard(visible)).toEqual([
      'e0 TextField id=query value="" 0,100,100,40 focused',
      'e1 Button "Done" 320,510,60,40',
      'keyboard up, return key "Suchen"',
    ]);
  });

  test('is not up when it is parked below the screen', () => {
    expect(withKeyboard(true, 900).join()).not.toContain('keyboard up');
  });
});

describe('the capture', () => {
  test('an empty tree is reported, not passed off as a blank screen', () => {
    expect(read(node('Other'))).toEqual([expect.stringContaining('the tree is empty')]);
  });

  test('a tree of nodes that have no kind or no size has failed', () => {
    const screen = readScreen(parsePageSource(toXml(node('Any', { label: 'App' }, node('Any')))));
    expect(linesOf(screen)).toEqual([expect.stringContaining('the capture failed')]);
    expect(readScreen(parsePageSource('<XCUIElementTypeApplication x="inf"/>')).capture).toBe('failed');
  });

  test('a tree that reaches the depth limit is incomplete', () => {
    expect(linesOf(screenOf([text('Hi')], { depthLimit: 3 }))[0]).toContain('the tree is incomplete');
    expect(screenOf([text('Hi')], { depthLimit: 4 }).capture).toBe('whole');
  });

  test('without the visible attribute, visibility is estimated and the answer says so', () => {
    const list = node('Table', { at: [0, 90, 390, 200] }, text('In'), text('Out', { at: [0, 400, 100, 40] }));
    const screen = readScreen(parsePageSource(toXml(app([list])).replaceAll(' visible="true"', '')));
    expect(linesOf(screen)).toEqual([
      expect.stringContaining('visibility is estimated'),
      'e0 StaticText "In" 0,100,100,40',
      '1 hidden: "Out"',
    ]);
  });

  test('the first line names the app, the title and the size', () => {
    const screen = screenOf([node('NavigationBar', {}, text('Dana'))], { app: 'com.example.chat' });
    expect(formatListing(listScreen(screen, () => false)).head).toEqual([
      'app=com.example.chat',
      'title="Dana"',
      'size=390x844',
    ]);
  });
});
