import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesOf, node, read, screenOf, type TestNode, text } from '../../../testing/trees.ts';
import { formatListing } from './format.ts';
import { listScreen } from './listing.ts';

const buttons = (count: number, tail = '') => Array.from({ length: count }, (_, at) => node('Button', `B${at}${tail}`));
const isRow = (line: string) => /^(e\d+|ocr) /.test(line);
const bytesOf = (lines: string[]) => Buffer.byteLength(lines.join('\n'));
const drawn = (label: string) => ({ text: label, rect: { x: 10, y: 20, width: 20, height: 10 } });

test('a row says its parts in order', () => {
  const facts = {
    label: 'To "you"',
    id: 'to field',
    value: 'Al',
    placeholder: 'Name',
    enabled: false,
    traits: 'Selected',
  };
  expect(formatListing(listScreen(screenOf([node('TextField', facts)]), () => true)).lines).toEqual([
    'e0 TextField "To \\"you\\"" id="to field" value="Al" placeholder="Name" 0,100,100,40 disabled selected asks',
  ]);
});

test.each(['a', '😀'])("a value's preview stops at 120 characters of %s", (letter) => {
  const preview = `TextView value="${letter.repeat(120)}"`;
  expect(read(node('TextView', { value: letter.repeat(120) }))).toEqual([preview]);
  expect(read(node('TextView', { value: letter.repeat(121) }))).toEqual([`${preview} value_truncated`]);
});

describe('limit and budget', () => {
  test.each([0, 2])('a limit of %i says how many matches it left out', (limit) => {
    const [notice, ...rows] = linesOf(screenOf([text('Other'), ...buttons(5)]), { query: 'b', limit });
    expect(notice).toContain(`${5 - limit} of 5 rows left out`);
    expect(rows).toHaveLength(limit);
  });

  test('a row that is over the budget by itself is a page of its own', () => {
    const [notice, ...rows] = linesOf(screenOf([node('Button', `a${'\u{F0001}'.repeat(3000)}`), ...buttons(2)]));
    expect(notice).toContain('offset=1');
    expect(rows).toHaveLength(1);
  });

  test('an alert cannot get round the budget', () => {
    const alert = { text: 'x '.repeat(100_000), buttons: ['y'.repeat(100_000)] };
    expect(bytesOf(linesOf(screenOf(buttons(1), { alert })))).toBeLessThan(5000);
  });

  test('the limit comes after the index', () => {
    const lines = linesOf(screenOf(buttons(5)), { selector: { kind: 'Button', index: 3 }, limit: 1 });
    expect(lines).toEqual(['e3 Button "B3" 0,100,100,40']);
  });

  test('200 rows fit, and one more brings a notice before them', () => {
    expect(linesOf(screenOf(buttons(200))).filter(isRow)).toEqual(linesOf(screenOf(buttons(200))));
    const [notice, ...rows] = linesOf(screenOf(buttons(201)), { limit: 1000 });
    expect(notice).toMatch(/^notice: 1 of 201 .*partial.*neither absence nor the end of a list/);
    expect(rows).toHaveLength(200);
  });

  test('32 KiB is counted in bytes', () => {
    const [notice, ...rows] = linesOf(screenOf(buttons(100, '字'.repeat(300))));
    expect(notice).toContain(`${100 - rows.length} of 100`);
    expect(bytesOf(rows)).toBeLessThanOrEqual(32 * 1024);
    expect(bytesOf(rows)).toBeGreaterThan(31 * 1024);
  });

  test('no single row can spend the budget', () => {
    const huge = '\u0001'.repeat(50_000);
    const field = node('TextField', { label: huge, id: `a${huge}`, value: `b${huge}`, placeholder: `c${huge}` });
    expect(linesOf(screenOf([field, ...buttons(1)])).filter(isRow)).toHaveLength(2);
  });

  test('a filter reaches past the budget', () => {
    expect(linesOf(screenOf(buttons(300)), { query: 'b299' })).toEqual(['e299 Button "B299" 0,100,100,40']);
  });
});

describe('hidden rows', () => {
  const below = buttons(7).map((button): TestNode => ({ ...button, at: [0, 900, 100, 40] }));
  const screen = screenOf([node('Button', { label: 'Covered', visible: false }), text('Shown'), ...below]);

  test('are a count and three labels', () => {
    expect(linesOf(screen)).toEqual(['e1 StaticText "Shown" 0,100,100,40', '8 hidden: "Covered" "B0" "B1"']);
  });

  test('are filtered too', () => {
    expect(linesOf(screen, { query: 'b6' })).toEqual(['no row matches', '1 hidden: "B6"']);
  });

  test('are listed on request, marked, within the same budget', () => {
    expect(linesOf(screen, { includeHidden: true, limit: 2 })).toEqual([
      expect.stringContaining('7 of 9'),
      'e0 Button "Covered" 0,100,100,40 hidden',
      'e1 StaticText "Shown" 0,100,100,40',
    ]);
  });
});

test('OCR text follows the rows, and the query and the limit filter it but the selector does not', () => {
  const screen = screenOf(buttons(1));
  const found = [drawn('Play'), drawn('Quit')];
  expect(linesOf(screen, { drawn: found, query: 'PLA' })).toEqual(['ocr "Play" x=20 y=25']);
  expect(linesOf(screen, { drawn: found, selector: { kind: 'Cell' } })).toHaveLength(2);
  expect(linesOf(screen, { drawn: found, limit: 2 })).toEqual([
    expect.stringContaining('1 of 3'),
    'e0 Button "B0" 0,100,100,40',
    'ocr "Play" x=20 y=25',
  ]);
});

describe('on any screen', () => {
  const runs = { seed: 3, numRuns: 200 };
  const KINDS = ['Other', 'Button', 'Cell', 'StaticText', 'Switch', 'TextField', 'SecureTextField', 'Image', 'Table'];
  const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const treesOf = (words: fc.Arbitrary<string>, kinds = KINDS) => {
    const tree = (depth: number): fc.Arbitrary<TestNode> =>
      fc.record({
        kind: fc.constantFrom(...kinds),
        label: maybe(words),
        id: maybe(words),
        value: maybe(words),
        placeholder: maybe(words),
        visible: fc.constantFrom(true, true, false),
        at: fc.tuple(fc.nat(300), fc.nat(1000), fc.nat(200), fc.nat(60)),
        children: depth === 0 ? fc.constant([]) : fc.array(tree(depth - 1), { maxLength: 3 }),
      });
    return fc.array(tree(2), { minLength: 1, maxLength: 5 });
  };
  const word = fc.constantFrom('a', 'b', 'ab', 'a b', 'C');

  test('filters never renumber, reorder or alter a row', () => {
    const filters = fc.record({
      query: maybe(word),
      selector: maybe(fc.record({ kind: fc.constantFrom(...KINDS), index: maybe(fc.nat(2)) })),
      limit: maybe(fc.nat(5)),
      includeHidden: fc.boolean(),
    });
    fc.assert(
      fc.property(treesOf(word), filters, (trees, options) => {
        const screen = screenOf(trees);
        fc.pre(screen.capture === 'whole');
        const some = linesOf(screen, options).filter(isRow);
        expect(linesOf(screen, { includeHidden: true }).filter((line) => some.includes(line))).toEqual(some);
        expect(new Set(screen.rows.map((row) => row.index)).size).toBe(screen.rows.length);
      }),
      runs,
    );
  });

  test('no visible text is lost, and no node is in two rows', () => {
    fc.assert(
      fc.property(treesOf(word), (trees) => {
        const screen = screenOf(trees);
        const members = screen.rows.flatMap((row) => row.nodes);
        expect(new Set(members).size).toBe(members.length);
        const said = linesOf(screen)
          .filter(isRow)
          .flatMap((line) => line.match(/"[^"]*"/g) ?? []);
        const leaves = [...screen.shown].filter(({ kind, children }) => kind === 'StaticText' && children.length === 0);
        for (const { label = '' } of leaves) expect(said.join()).toContain(label);
      }),
      { ...runs, numRuns: 500 },
    );
  });

  test('the budgets hold, and whatever is left out is counted', () => {
    const tail = fc.tuple(fc.constantFrom('a', '字', '😀', '\n', '\u0001'), fc.nat(400));
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 260 }),
        tail,
        maybe(fc.nat(300)),
        fc.nat(30),
        (count, [mark, length], limit, extra) => {
          const found = Array.from({ length: extra }, () => drawn(mark.repeat(length)));
          const lines = linesOf(screenOf(buttons(count, mark.repeat(length))), { limit, drawn: found });
          const rows = lines.filter(isRow);
          expect(rows.length).toBeLessThanOrEqual(Math.min(200, limit ?? 200));
          expect(bytesOf(rows)).toBeLessThanOrEqual(32 * 1024);
          expect(Number(/^notice: (\d+) of/.exec(lines[0] ?? '')?.[1] ?? 0)).toBe(count + extra - rows.length);
        },
      ),
      { ...runs, numRuns: 60 },
    );
  });

  test('no screen text can forge a row, a state or a block', () => {
    const marks = [
      '\n',
      '\r',
      '\u2028',
      '\u2029',
      '\u0085',
      '\v',
      '\f',
      '"',
      '\\',
      ' ',
      '\ud800',
      'e9 Button ',
      'alert ',
    ];
    const hostile = fc
      .array(fc.constantFrom(...marks, 'FORGED'), { maxLength: 6 })
      .map((parts) => `${parts.join('')} FORGED`);
    const kinds = [...KINDS, 'Alert', 'NavigationBar', 'Keyboard', 'Button\ne9 FORGED'];
    fc.assert(
      fc.property(treesOf(hostile, kinds), hostile, fc.boolean(), (trees, words, includeHidden) => {
        const options = { includeHidden, drawn: [drawn(words)] };
        const { head, lines } = formatListing(listScreen(screenOf(trees, { app: words }), () => false, options));
        for (const line of [...head, ...lines]) {
          expect(line).not.toMatch(/[\n\r\v\f\u0085\u2028\u2029]/);
          expect(line.replace(/"(?:[^"\\]|\\.)*"/g, '')).not.toMatch(/FORGED|"/);
        }
      }),
      runs,
    );
  });
});
