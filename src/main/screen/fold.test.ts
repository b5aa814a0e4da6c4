import { describe, expect, test } from 'vitest';
import { linesOf, node, read, screenOf, text, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { filterRows } from './selector.ts';

const ROW = [0, 100, 390, 44] as [number, number, number, number];
const toggle = (label?: string) => node('Switch', { label, value: '1', at: [319, 106, 51, 31] });

describe('which nodes become rows', () => {
  test('whatever is labelled, identified or interactive, of any kind', () => {
    expect(
      read(node('Other', 'Sign in'), node('Other', { id: 'pad' }), node('Button'), node('Any', 'Map'), node('Other')),
    ).toEqual(['Other "Sign in"', 'Other id=pad', 'Button', 'Any "Map"']);
  });

  test('content under invisible and zero-sized parents', () => {
    const parent = node('Other', { visible: false, at: [0, 0, 0, 0] }, node('Button', 'Go'));
    expect(read(node('ScrollView', { at: [0, 700, 390, 10] }, parent))).toEqual(['Button "Go"']);
  });

  test('picker wheels, segments, tabs and Home icons', () => {
    expect(
      read(
        node('DatePicker', {}, node('PickerWheel', { label: 'May', value: 'May' })),
        node('SegmentedControl', { id: 'range' }, node('Button', { label: 'Day', value: '1' }), node('Button', 'Week')),
        node('TabBar', 'Tab Bar', node('Button', { label: 'Home', traits: 'Selected, Button' })),
        node('Icon', { label: 'Mail', value: '3 new items' }, node('Other', 'Mail')),
        node('PageIndicator', { value: 'page 1 of 2' }),
      ),
    ).toEqual([
      'PickerWheel "May" value="May"',
      'Button "Day" selected',
      'Button "Week"',
      'Button "Home" selected',
      'Icon "Mail" value="3 new items"',
      'PageIndicator value="page 1 of 2"',
    ]);
  });
});

describe('cells', () => {
  test.each([
    ['all named', node('Cell', { label: 'Mute', value: '1', at: ROW }, text('Mute'), toggle('Mute'))],
    ['an unnamed cell', node('Cell', { at: ROW }, text('Mute'), toggle('Mute'))],
    ['an unnamed switch', node('Cell', { at: ROW }, text('Mute'), toggle())],
    [
      'a switch across the row',
      node('Cell', { at: ROW }, node('Switch', { label: 'Mute', value: '1', at: ROW }, toggle())),
    ],
  ])("a cell, its text and its switch are one row with the switch's rect: %s", (_, cell) => {
    expect(linesOf(screenOf([cell]))).toEqual(['e0 Switch "Mute" value="1" 319,106,51,31']);
  });

  test('two switches in a cell stay apart', () => {
    expect(read(node('Cell', 'Alerts', toggle('Sound'), toggle('Badge')))).toHaveLength(3);
  });

  test("an unlabelled cell takes its children's text in reading order", () => {
    const cell = (name: string, detail: string, x: number) =>
      node('Cell', { at: ROW }, text(detail, { at: [300 - x, 100, 80, 20] }), text(name, { at: [x, 100, 80, 20] }));
    expect(read(cell('Steps', '24', 0), cell('خطوات', '24', 300))).toEqual(['Cell "Steps, 24"', 'Cell "خطوات, 24"']);
  });

  test('a cell whose button bears its text is that button', () => {
    expect(read(node('Cell', {}, text('General'), node('Button', 'General')))).toEqual(['Button "General"']);
  });

  test('other controls in a cell keep their rows', () => {
    expect(read(node('Cell', {}, text('Chess'), node('Button', 'Get')))).toEqual(['Cell "Chess"', 'Button "Get"']);
  });

  test('text that is not drawn does not pass for part of a cell that is', () => {
    const screen = screenOf([node('Cell', {}, text('Upload'), text('Failed', { visible: false }))]);
    expect(linesOf(screen)).toEqual(['e0 Cell "Upload" 0,100,100,40', '1 hidden: "Failed"']);
    expect(filterRows(screen, { query: 'failed' })).toEqual([]);
  });

  test('a visible cell is named even when all its text claims to be invisible', () => {
    expect(read(node('Cell', {}, text('Inbox', { visible: false })))).toEqual(['Cell "Inbox"']);
  });

  test('text with a value of its own keeps that value', () => {
    const level = text('Battery', { value: '80%' });
    expect(read(node('Cell', 'Battery', level))).toEqual(['Cell "Battery" value="80%"']);
    expect(read(node('Cell', {}, text('Phone'), level))).toEqual(['Cell "Phone"', 'StaticText "Battery" value="80%"']);
  });
});

describe('nothing is said twice', () => {
  test('nested nodes with one label take the innermost rect', () => {
    const inner = node('Other', { label: 'Go', at: [10, 110, 30, 20] });
    expect(linesOf(screenOf([node('Other', 'Go', node('Other', 'Go', inner))]))).toEqual([
      'e0 Other "Go" 10,110,30,20',
    ]);
  });

  test('the most telling kind names the row', () => {
    expect(read(node('Other', 'Name', node('TextField', { label: 'Name', value: 'Al' })))).toEqual([
      'TextField "Name" value="Al"',
    ]);
    expect(read(node('Link', 'Terms', node('TextView', 'Terms')))).toEqual(['Link "Terms"']);
    expect(read(node('Cell', 'Notes', node('TextView', 'Notes')))).toEqual(['TextView "Notes" value=""']);
  });

  test("text that repeats its row's value or part of its label", () => {
    expect(read(node('Cell', { label: 'Wi-Fi', value: 'Home' }, text('Wi-Fi'), text('Home')))).toEqual([
      'Cell "Wi-Fi" value="Home"',
    ]);
    expect(read(node('Button', { label: 'Wi-Fi, Home', value: 'Home' }, text('Home')))).toEqual([
      'Button "Wi-Fi, Home"',
    ]);
    expect(read(node('TextView', { label: 'Hello', value: 'Hello' }))).toEqual(['TextView "Hello"']);
  });

  test('a piece of a word or number is no repeat', () => {
    expect(read(node('Cell', 'Room 12', text('2')))).toEqual(['Cell "Room 12"', 'StaticText "2"']);
  });

  test('exact copies, a caption on its button and a nameless copy of a control', () => {
    expect(read(node('Icon', 'Clock'), node('Icon', 'Clock'))).toEqual(['Icon "Clock"']);
    expect(read(text('Save'), node('Button', 'Save'))).toEqual(['Button "Save"']);
    expect(read(node('Button', 'N', node('Button')))).toEqual(['Button "N"']);
  });

  test('a part of a number does not repeat it', () => {
    const cell = node('Cell', 'Paid $1,250.12', text('12'), text('250'));
    expect(read(cell).join()).toMatch(/"12".*"250"/);
  });

  test('namesakes in different places are different things', () => {
    const lower = node('Button', { label: 'Add', at: [0, 300, 100, 40] });
    expect(read(node('Other', 'Add', node('Button', 'Add'), lower))).toEqual(['Button "Add"', 'Button "Add"']);
    expect(read(text('Add'), lower)).toHaveLength(2);
  });

  test("a web heading's level is no value", () => {
    const heading = node('Other', { label: 'News', value: '2' }, text('News', { value: '2' }));
    expect(read(node('WebView', { at: WHOLE_SCREEN }, heading))).toEqual(['StaticText "News"']);
  });
});

describe('wrappers and decoration', () => {
  test("a label that only joins its descendants' labels is no row", () => {
    const form = node('Other', 'Log in Help', text('Log in'), node('Other', 'Help'));
    expect(read(node('Other', 'Log in Help', form))).toEqual(['StaticText "Log in"', 'Other "Help"']);
  });

  test('a joined label may take in a scroll bar or the title', () => {
    const bar = node('Other', { label: 'Scroll bar, 2 pages', value: '0%', at: [0, 110, 100, 30] });
    const strip = (...chips: string[]) =>
      node('Other', [...chips, bar.label].join(' '), node('ScrollView', {}, ...chips.map((chip) => text(chip)), bar));
    expect(read(strip('New'), strip())).toEqual(['StaticText "New"']);
    expect(read(node('NavigationBar', {}, node('Other', 'Inbox', text('Inbox'))))).toEqual([]);
  });

  test('a region named after one of its rows does not swallow it', () => {
    const region = node('Other', { label: 'Home', at: WHOLE_SCREEN }, node('Other', 'Home'), node('Button', 'Edit'));
    expect(read(region)).toEqual(['Other "Home"', 'Button "Edit"']);
  });

  test('a paragraph that is only its links is no row, but one that says more is', () => {
    const links = [node('Link', 'Terms'), node('Link', 'Privacy')];
    expect(read(node('StaticText', 'Terms Privacy', ...links))).toEqual(['Link "Terms"', 'Link "Privacy"']);
    expect(read(node('StaticText', 'See Terms and Privacy', ...links))).toHaveLength(3);
  });

  test('named regions are no rows', () => {
    const page = node('WebView', { at: WHOLE_SCREEN }, node('Other', 'banner', node('Link', 'Shop')));
    expect(read(node('Other', { label: 'Main', at: WHOLE_SCREEN }, page))).toEqual(['Link "Shop"']);
  });

  test('a group that says more than its parts is a row', () => {
    const card = node('Other', { label: 'Order 7\nArrives today', at: [0, 0, 390, 400] }, node('Button', 'Track'));
    expect(read(card)).toEqual(['Other "Order 7\\nArrives today"', 'Button "Track"']);
    expect(read(node('Other', '❤️', node('Image', { id: 'glow' })))[0]).toBe('Other "❤️"');
    expect(read(node('Other', { value: '3 stars' }, node('Button', 'Clear')))[0]).toBe('Other value="3 stars"');
  });

  test('a visible group is a row when its parts claim to be invisible', () => {
    const parts = ['Pay', 'now'].map((label) => text(label, { visible: false }));
    expect(read(node('Other', 'Pay now', ...parts))[0]).toBe('Other "Pay now"');
  });

  test('decoration with only an identifier is left out, but a selector that names it finds it', () => {
    const screen = screenOf([
      node('Other', { id: 'backdrop', at: WHOLE_SCREEN }),
      node('Table', { id: 'list' }, node('Button', 'Edit', node('Image', { id: 'pencil' }))),
    ]);
    expect(linesOf(screen)).toEqual(['e0 Button "Edit" 0,100,100,40']);
    for (const identifier of ['backdrop', 'list', 'pencil']) {
      expect(filterRows(screen, { selector: { identifier } })).toMatchObject([{ identifier }]);
    }
  });

  test('an identified leaf may be a drawn button, and an icon may be all that names its button', () => {
    expect(read(node('Image', { id: 'close' }), node('Button', {}, node('Image', { id: 'trash' })))).toEqual([
      'Image id=close',
      'Button id=trash',
    ]);
  });
});

describe("the system's furniture", () => {
  const kept = node('Button', 'Kept');

  test('the status bar', () => {
    expect(read(node('StatusBar', {}, text('9:41')), kept)).toEqual(['Button "Kept"']);
  });

  test.each<[string, string, [number, number, number, number]]>([
    ['Vertical scroll bar, 2 pages', '0%', [357, 90, 30, 700]],
    ['Horizontaler Rollbalken, 1 Seite', '100\u00a0%', [40, 730, 300, 30]],
    ['شريط التمرير الرأسي، صفحتان', '٥٠٪', [3, 90, 30, 700]],
    ['Dikey kaydırma çubuğu, 1 sayfa', '%0', [357, 90, 30, 700]],
  ])('the scroll bar %s', (label, value, at) => {
    expect(read(node('Table', { at: WHOLE_SCREEN }, kept, node('Other', { label, value, at })))).toEqual([
      'Button "Kept"',
    ]);
  });

  test('but not a progress bar', () => {
    const bar = node('Other', { label: 'Upload', value: '40%', at: [20, 300, 350, 30] });
    expect(read(node('ScrollView', { at: WHOLE_SCREEN }, bar))).toEqual(['Other "Upload" value="40%"']);
  });

  test.each([
    node('Button', { label: 'chevron', enabled: false }),
    node('Image', { id: 'chevron.forward', label: 'Forward' }),
    node('Image', { id: 'chevron.left', label: 'Back' }),
  ])("a row's chevron: $kind $label", (chevron) => {
    expect(read(node('Cell', 'About', chevron))).toEqual(['Cell "About"']);
  });

  test('but not a chevron that is a control', () => {
    expect(read(node('Button', { id: 'chevron.right', label: 'Next month', enabled: false }))).toEqual([
      'Button "Next month" id=chevron.right disabled',
    ]);
  });
});

describe('fields', () => {
  test('an empty field has an empty value, not its placeholder', () => {
    expect(
      read(
        node('TextField', { value: 'Email', placeholder: 'Email' }),
        node('SearchField', { label: 'Search', value: 'Search' }),
        node('TextView'),
      ),
    ).toEqual(['TextField value="" placeholder="Email"', 'SearchField "Search" value=""', 'TextView value=""']);
  });

  test("neither a secure field's value nor its length shows, on it or around it", () => {
    const form = (dots: string) =>
      screenOf([
        node(
          'Cell',
          { label: `Login ${dots}`, value: dots },
          node('SecureTextField', { label: 'PIN', value: dots }, text(dots)),
        ),
      ]);
    const lines = linesOf(form('••••'));
    expect(lines).toContain('e1 SecureTextField "PIN" 0,100,100,40 secure');
    expect(lines).toEqual(linesOf(form('•••••••')));
    expect(filterRows(form('••••'), { query: '•' })).toEqual([]);
  });
});
