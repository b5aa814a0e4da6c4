import { expect, test } from 'vitest';
import { BUNDLE, byId, byLabel, type rigIn, streamedRigIn } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { box } from '../../practice/picture/shapes.ts';
import { textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';
import { page } from '../../practice/ui/page.ts';
import { group, row } from '../../practice/ui/rows.ts';

type Rig = Awaited<ReturnType<typeof rigIn>>;
const APP = 'com.example.pages';
const AIRPLANE = byId('airplane_mode');
const appOf =
  (root: ReturnType<AppMaker>['root']): AppMaker =>
  () => ({ bundleId: APP, name: 'Pages', icon: { glyph: 'list', fill: '#888888' }, root });

/** The inputs and reads of a call. A read is `full` if it asked the phone what is visible. */
async function readsOf(rig: Rig, tool: string, args: object) {
  const from = rig.phone.received.length;
  await rig.must(tool, args);
  return rig.phone.received.slice(from).flatMap(({ path, query, input }) => {
    if (path !== '/source') return input ? ['input'] : [];
    return query.excluded_attributes?.includes('visible') ? ['quick'] : ['full'];
  });
}

/** On a loaded machine the stream may stall, and full reads then take its place. */
const untilQuick = (rig: Rig, target: object) =>
  expect.poll(async () => (await readsOf(rig, 'tap_element', target)).at(-1), { timeout: 20_000 }).toBe('quick');

test('what a reading tool says after a quick read rests on a full one', async () => {
  const rig = await streamedRigIn(BUNDLE.settings);
  await untilQuick(rig, AIRPLANE);
  expect(await readsOf(rig, 'wait_for', { text: 'General' })).toEqual(['full']);
});

test('an input that asks is read in full before and after', async () => {
  const rig = await streamedRigIn(BUNDLE.messages, ['Dana'], { config: { policy: { approval_wait_s: 20 } } });
  await rig.must('type', { ...byId('composer'), text: 'Hi' });
  const [reads] = await Promise.all([readsOf(rig, 'tap_element', byLabel('Send')), rig.approve()]);
  expect(reads.join(' ')).toMatch(/^(full )+input( full)+$/);
});

test('an app in which the phone once said otherwise than the frames is read in full from then on', async () => {
  let [taps, hasCover] = [0, false];
  // The cover is no part of the tree, so frames cannot show it.
  const cover = { rect: at(0, 500, 390, 200), blocks: 'view' as const, paint: [box(at(0, 500, 390, 200), '#333333')] };
  const app = appOf((ui) => [
    ...page(ui, {
      title: 'Pages',
      blocks: [group([row({ title: 'Count', onTap: () => taps++ }), row({ title: `${taps} taps` })])],
    }),
    textButton(at(20, 550, 200, 44), 'Ghost', () => undefined),
    ...(hasCover ? [cover] : []),
  ]);
  const rig = await streamedRigIn(APP, [], { apps: [app] });
  await untilQuick(rig, byLabel('Count'));
  hasCover = true;
  await rig.must('elements');
  hasCover = false;
  await rig.must('elements');
  for (let more = 0; more < 3; more++)
    expect((await readsOf(rig, 'tap_element', byLabel('Count'))).at(-1)).toBe('full');
});

test('a page that changes just after an early answer takes no tap that was aimed at what it showed', async () => {
  const tapped: string[] = [];
  let openedAt = 0;
  const second: ReturnType<AppMaker>['root'] = (ui) => {
    const titles = [...(performance.now() - openedAt > 1700 ? ['Late'] : []), 'First', 'Second'];
    return page(ui, {
      title: 'Next',
      back: 'Pages',
      blocks: [
        group(titles.map((title) => row({ title, checked: tapped.includes(title), onTap: () => tapped.push(title) }))),
      ],
    });
  };
  const app = appOf((ui) => {
    const open = () => {
      openedAt = performance.now();
      ui.phone.push(second);
    };
    return page(ui, { title: 'Pages', blocks: [group([row({ title: 'Open', onTap: open })])] });
  });
  // The input takes long enough to land after the change, were it sent on the early read.
  const rig = await streamedRigIn(APP, [], {
    apps: [app],
    config: { timing: { settle_ms: 2000 } },
    phone: { latency: { inputMs: 800 } },
  });
  await rig.must('run_steps', { steps: [{ tap_element: byLabel('Open') }, { tap_element: byLabel('First') }] });
  expect(tapped).toEqual(['First']);
});

test('a search is answered with its results, though they come after more than the settling time', async () => {
  // The practice phone's search pauses for 4/3 of an animation.
  const rig = await streamedRigIn(BUNDLE.settings, [], {
    config: { timing: { settle_ms: 1200 } },
    phone: { latency: { animationMs: 1050 } },
  });
  await rig.must('elements');
  const { text } = await rig.must('type', { ...byId('settings_search'), text: 'zebra' });
  expect(text).toContain('No Results');
});
