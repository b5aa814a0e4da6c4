import { describe, expect, test } from 'vitest';
import { BUNDLE, byId, byLabel, NO_GATE, rigIn, rowIn } from '../../../../testing/test-rig.ts';

describe('a target', () => {
  test('is an index with its snapshot, a ref or a selector', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const { text, snapshot } = await rig.must('elements');
    const { index, at } = rowIn(text, 'Airplane Mode');
    const ways = [
      { element: index, snapshot },
      { element: `e${index}`, snapshot },
      { ref: `e${index}` },
      byId('airplane_mode'),
    ];
    for (const [done, target] of ways.entries()) {
      expect((await rig.must('tap_element', target)).text.split('\n').slice(1)).toEqual([
        expect.stringMatching(`^~ e${index} Switch "Airplane Mode" .*value="${(done + 1) % 2}"`),
      ]);
    }
    expect(rig.arrived().map(({ body }) => body)).toEqual(ways.map(() => at));
  });

  test('is found again by identity after it has moved', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Long List']);
    const { text, snapshot } = await rig.must('elements');
    await rig.must('scroll', { direction: 'down' });
    await rig.must('tap_element', { element: rowIn(text, '"Row 14"').index, snapshot });
    expect(rig.phone.setting('long_list')).toBe('Row 14');
  });

  test('stays with its own cell when a twin takes its place', async () => {
    const rig = await rigIn(BUNDLE.feed, [], NO_GATE);
    const { text, snapshot } = await rig.must('elements');
    const [mina, leo] = text
      .split('\n')
      .filter((line) => line.includes('Button "Like"'))
      .map((line) => rowIn(line, 'Like').index);
    await rig.must('swipe', { ...byLabel('Photo by Mina'), direction: 'left' });
    expect((await rig.call('tap_element', { element: mina, snapshot })).refusal.error).toBe('element_stale');
    await rig.must('tap_element', { element: leo, snapshot });
    expect(rig.phone.ledger.map(({ type, detail }) => `${type} ${detail.split(':')[0]}`)).toEqual([
      'deleted Mina',
      'liked Leo',
    ]);
  });
});

describe('is refused with nothing sent', () => {
  test('when it is stale, with the current screen', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const { text, snapshot } = await rig.must('elements');
    const target = { element: rowIn(text, 'General').index, snapshot };
    const stale = async (why: string, args: object = target) =>
      expect((await rig.call('tap_element', args)).refusal).toMatchObject({
        error: 'element_stale',
        message: expect.stringContaining(why),
        screen: expect.stringMatching(/^snapshot=/),
        sent: false,
      });
    await stale('unknown', { ...target, snapshot: 'none' });
    await stale('unknown', { ref: 'e900' });
    rig.phone.faults.renameLabel('General', 'Generals');
    await stale('gone');
    rig.phone.open(BUNDLE.messages);
    await stale('app changed');
    expect(rig.arrived()).toEqual([]);
  });

  test('when it is hidden, covered, ambiguous or missing', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Long List']);
    const refusalOf = async (selector: object) => (await rig.call('tap_element', { selector })).refusal;
    expect(await refusalOf({ label: 'Row 200' })).toMatchObject({ error: 'element_hidden', sent: false });
    expect(await refusalOf({ label: 'Row 16' })).toMatchObject({
      error: 'element_covered',
      message: expect.stringContaining('Toolbar'),
    });
    const ambiguous = await refusalOf({ label_contains: 'Row 1' });
    expect(ambiguous).toMatchObject({ error: 'element_ambiguous', sent: false });
    expect(await refusalOf({ label: 'row 2' })).toMatchObject({
      error: 'element_not_found',
      nearest: expect.arrayContaining([expect.stringContaining('"Row 2"')]),
    });
    expect(rig.arrived()).toEqual([]);

    const { index } = rowIn(ambiguous.matches.join('\n'), '"Row 10"');
    await rig.must('tap_element', { element: index, snapshot: ambiguous.snapshot });
    expect(rig.phone.setting('long_list')).toBe('Row 10');
  });

  test('when it is disabled or hidden, whichever tool is used', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const uses = Object.entries({ tap_element: {}, type: { text: 'a' }, swipe: { direction: 'left' } });
    for (const [tool, args] of uses) {
      expect((await rig.call(tool, { ...args, ...byLabel('Personal Hotspot') })).refusal.error).toBe(
        'element_disabled',
      );
    }
    expect(rig.arrived()).toEqual([]);
    rig.phone.faults.rotate();
    await rig.must('scroll', { direction: 'down', until: 'Long List' });
    const drags = rig.arrived().length;
    for (const [tool, args] of [...uses, ['set_value', { value: 'on' }] as const]) {
      expect((await rig.call(tool, { ...args, ...byId('airplane_mode') })).refusal.error).toBe('element_hidden');
    }
    expect(rig.arrived()).toHaveLength(drags);
  });

  test('when the arguments do not fit together', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const calls: [string, object][] = [
      ['tap_element', {}],
      ['tap_element', { element: 3 }],
      ['tap_element', { ref: 'e3', ...byId('bluetooth') }],
      ['tap_element', { ...byId('bluetooth'), double: true, hold_s: 1 }],
      ['tap', { x: 390, y: 10 }],
      ['tap', { x: 10, y: -1 }],
      ['type', { text: '' }],
      ['type', { text: 'a\u001b' }],
      ['set_value', { ...byId('bluetooth'), value: 'maybe' }],
      ['swipe', { from_x: 1, from_y: 1, to_x: 5 }],
      ['swipe', { from_x: 1, from_y: 1, to_x: 5, to_y: 900 }],
      ['swipe', { direction: 'up', from_x: 1 }],
      ['scroll', { direction: 'sideways' }],
      ['press', { name: 'power' }],
      ['alert', {}],
      ['alert', { button: 'OK', action: 'accept' }],
      ['open_url', { url: 'example.com' }],
      ['clipboard', { action: 'set' }],
      ['clipboard', { action: 'get', text: 'a' }],
    ];
    for (const [tool, args] of calls) {
      expect((await rig.call(tool, args)).refusal, JSON.stringify([tool, args])).toMatchObject({
        error: 'invalid_argument',
        sent: false,
      });
    }
    expect(rig.arrived()).toEqual([]);
  });
});

describe('what changed', () => {
  test('rows keep their indexes while they are hidden', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Long List']);
    const { index } = rowIn((await rig.must('elements', { include_hidden: true })).text, '"Row 19"');
    for (const label of ['Row 2', 'Row 3']) await rig.must('tap_element', byLabel(label));
    const drag = (from_y: number, to_y: number) => rig.must('swipe', { from_x: 195, from_y, to_x: 195, to_y });
    expect((await drag(500, 350)).text).toContain(`+ e${index} Cell "Row 19"`);
    expect((await drag(350, 500)).text).toMatch(new RegExp(`^- .*e${index}\\b`, 'm'));
    const { text, snapshot } = await drag(500, 350);
    expect(text).toContain(`+ e${index} Cell "Row 19"`);
    await rig.must('tap_element', { element: index - 2, snapshot });
    expect(rig.phone.setting('long_list')).toBe('Row 17');
  });
});
