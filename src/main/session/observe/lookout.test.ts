import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { byLabel, streamedRigIn } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { page } from '../../practice/ui/page.ts';
import { group, row } from '../../practice/ui/rows.ts';

const APP = 'com.example.list';

async function startList() {
  const [titles, tapped] = [['First', 'Second'], [] as string[]];
  const rowOf = (title: string) => row({ title, checked: tapped.includes(title), onTap: () => tapped.push(title) });
  const app: AppMaker = () => ({
    bundleId: APP,
    name: 'List',
    icon: { glyph: 'list', fill: '#888888' },
    root: (ui) => page(ui, { title: 'List', blocks: [group(titles.map(rowOf))] }),
  });
  const rig = await streamedRigIn(APP, [], { apps: [app] });
  const sent = (from: number) =>
    rig.phone.received.slice(from).filter(({ path, input }) => input || path === '/source');
  /** Adds a row after a call, and tells whether the phone is then read with no further call. */
  const isReadAhead = async (before = () => {}) => {
    await rig.must('elements');
    before();
    const from = rig.phone.received.length;
    titles.unshift(`Late ${titles.length}`);
    for (let waits = 0; waits < 40 && sent(from).length === 0; waits++) await delay(25);
    return sent(from).length > 0;
  };
  // On a loaded machine the stream may stall, and nothing is read ahead then.
  await expect.poll(isReadAhead, { timeout: 20_000 }).toBe(true);
  return { rig, titles, tapped, sent, isReadAhead };
}

test('a screen that changes between calls is read then, and the next tap waits for no read', async () => {
  const { rig, tapped, sent } = await startList();
  const from = rig.phone.received.length;
  await rig.must('tap_element', byLabel('First'));
  expect(sent(from)[0]?.input).toBeDefined();
  expect(tapped).toEqual(['First']);
});

test('a change in the moment before the call still moves the tap', async () => {
  const { rig, titles, tapped } = await startList();
  await delay(200);
  titles.unshift('Last moment');
  await rig.must('tap_element', byLabel('First'));
  expect(tapped).toEqual(['First']);
});

test('a read ahead that fails does not fail the tap that waits for it', async () => {
  const { rig, tapped, isReadAhead } = await startList();
  const { faults } = rig.phone;
  await expect.poll(() => isReadAhead(() => faults.slowTreeReads(1500)), { timeout: 20_000 }).toBe(true);
  const tapping = rig.must('tap_element', byLabel('First'));
  await delay(100);
  faults.cutConnections();
  faults.release();
  await tapping;
  expect(tapped).toEqual(['First']);
});

test('nothing is read ahead during a halt', async () => {
  const { rig, isReadAhead } = await startList();
  expect(await isReadAhead(() => rig.owner.halt('Enough'))).toBe(false);
});
