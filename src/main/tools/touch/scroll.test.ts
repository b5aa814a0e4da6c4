import { describe, expect, test } from 'vitest';
import { BUNDLE, rigIn } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import type { Ui } from '../../practice/model/phone.ts';
import { sliderRow } from '../../practice/ui/controls.ts';
import type { Rect } from '../../practice/ui/geometry.ts';
import { type Block, page } from '../../practice/ui/page.ts';
import { group, row } from '../../practice/ui/rows.ts';

const APP = 'com.example.list';
const listOf =
  (blocks: (ui: Ui) => Block[]): AppMaker =>
  () => ({
    bundleId: APP,
    name: 'List',
    icon: { glyph: 'list', fill: '#888888' },
    root: (ui) => page(ui, { title: 'List', blocks: blocks(ui) }),
  });
const rows = (count: number, from = 1) =>
  group(Array.from({ length: count }, (_, at) => row({ title: `Item ${from + at}.`, onTap: () => undefined })));
const down = (until: string, more = {}) => ({ direction: 'down', until, ...more });

type Rig = Awaited<ReturnType<typeof rigIn>>;

/** The most drags that the phone took with no read between them. */
function longestRun({ phone }: Rig) {
  const marks = phone.received.map(({ path }) => (path === '/source' ? ' ' : /Drag/.test(path) ? 'd' : ''));
  return Math.max(
    ...marks
      .join('')
      .split(' ')
      .map(({ length }) => length),
  );
}

describe('a row whose place the tree gives', () => {
  test('is reached by several drags to a read, within max_scrolls', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Long List']);
    expect((await rig.call('scroll', down('Row 250', { max_scrolls: 3 }))).text).toContain(
      'Not found within 3 scrolls',
    );
    expect(rig.paths()).toHaveLength(3);
    expect((await rig.must('scroll', down('Row 250'))).text).toContain('Found Cell "Row 250"');
    expect(longestRun(rig)).toBe(6);
    expect((await rig.must('scroll', { direction: 'up', until: 'Row 200' })).text).toContain('Found Cell "Row 200"');
  });

  test('is turned back to if the list overshoots', async () => {
    let extra = 1500;
    const rig = await rigIn(APP, [], { apps: [listOf(() => [{ height: extra, place: () => [] }, rows(120)])] });
    await rig.must('elements');
    rig.phone.onInput(() => (extra = 0));
    expect((await rig.must('scroll', down('Item 30.'))).text).toContain('Found Cell "Item 30."');
  });

  test('takes a read for each drag if a slider lies on the way', async () => {
    const blocks = (ui: Ui) => [rows(30), group([sliderRow(ui, { id: 'volume', title: 'Volume' })]), rows(30, 31)];
    const rig = await rigIn(APP, [], { apps: [listOf(blocks)] });
    await rig.must('scroll', down('Item 60.'));
    expect([longestRun(rig), rig.phone.setting('volume')]).toEqual([1, 0.5]);
  });

  test.each([
    ['a system alert', (rig: Rig) => rig.phone.faults.raiseAlert({ text: 'Allow?', buttons: ['OK'], system: true })],
    ['its own alert', (rig: Rig) => rig.phone.faults.raiseAlert({ text: 'Sure?', buttons: ['OK'] })],
    ['another app', (rig: Rig) => rig.phone.open(BUNDLE.wallet)],
  ])('gets no further drag once %s is in front', async (_, disturb) => {
    const rig = await rigIn(BUNDLE.settings, ['Long List']);
    rig.phone.onInput(() => disturb(rig));
    expect((await rig.call('scroll', down('Row 250'))).text).not.toContain('Found');
    expect(rig.paths()).toHaveLength(1);
  });
});

describe('a list that loads its next page under a spinner', () => {
  const spinner: Block = {
    height: 44,
    place: (rect) => [{ kind: 'ActivityIndicator', rect, label: 'In progress', value: '1' }],
  };
  async function loadingRig(stepWait: number) {
    const list = { hasLoaded: false };
    const apps = [listOf(() => (list.hasLoaded ? [rows(45)] : [rows(20), spinner]))];
    return { ...(await rigIn(APP, [], { apps, config: { flows: { step_wait_s: stepWait } } })), list };
  }

  test.each([
    [down('Item 44.'), 'Found Cell "Item 44."'],
    [{ direction: 'down', collect: true }, 'Collected 45 rows'],
  ])('is waited for by %j', async (args, answer) => {
    const rig = await loadingRig(20);
    const scrolling = rig.must('scroll', args);
    // The second drag moves nothing, and by the eighth read the scroll can only be waiting.
    await expect.poll(() => rig.phone.treeReads(), { timeout: 15_000 }).toBeGreaterThan(8);
    rig.list.hasLoaded = true;
    expect((await scrolling).text).toContain(answer);
  });

  test('is not said to have ended if it never does', async () => {
    const { text } = await (await loadingRig(0.1)).call('scroll', down('Item 44.'));
    expect(text).toContain('still loading');
    expect(text).not.toContain('end was reached');
  });
});

test.each([
  ['lower', 7],
  ['upper', 0],
])('a page with a map in its %s half is dragged from off the map, both ways', async (_, above) => {
  let panned = 0;
  const map: Block = { height: 420, place: (rect: Rect) => [{ kind: 'Map', rect, onDrag: () => ++panned > 0 }] };
  const rig = await rigIn(APP, [], { apps: [listOf(() => [rows(above), map, rows(30, 10)])] });
  await rig.must('scroll', down('Item 39.'));
  await rig.call('scroll', { direction: 'up', max_scrolls: 10 });
  expect(panned).toBe(0);
});
