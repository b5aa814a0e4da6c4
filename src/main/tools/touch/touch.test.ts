import { describe, expect, test } from 'vitest';
import { rigShowing } from '../../../../testing/awkward-screens.ts';
import { BUNDLE, byId, byLabel, NO_GATE, streamedRigIn } from '../../../../testing/test-rig.ts';
import { label } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';
import type { Drag } from '../../practice/ui/view.ts';

const longList = () => streamedRigIn(BUNDLE.settings, ['Long List']);

describe('taps', () => {
  test('double and hold_s, on an element or a point', async () => {
    const rig = await streamedRigIn(BUNDLE.feed, [], NO_GATE);
    await rig.must('tap_element', { ...byLabel('Photo by Mina'), double: true });
    await rig.must('tap', { x: 195, y: 650, double: true });
    expect(rig.phone.ledger.map(({ type }) => type)).toEqual(['liked', 'liked']);
    expect((await rig.must('tap_element', { ...byLabel('Photo by Mina'), hold_s: 1 })).text).toContain('"Delete Post"');
    await rig.must('alert', { action: 'dismiss' });
    await rig.must('tap', { x: '195', y: '650', hold_s: 0.5 });
    expect(rig.paths().filter((path) => path !== '/alert/accept')).toEqual([
      '/wda/doubleTap',
      '/wda/doubleTap',
      '/wda/touchAndHold',
      '/wda/touchAndHold',
    ]);
    expect(rig.arrived().at(-1)?.body).toEqual({ x: 195, y: 650, duration: 0.5 });
  });
});

describe('phone_scroll', () => {
  test('holds 0.1 s, stays 44 pt inside, and lets the list stop before the next tap', async () => {
    const rig = await longList();
    rig.phone.latency.animationMs = 300;
    await rig.must('scroll', { direction: 'down' });
    await rig.must('tap_element', byLabel('Row 20'));
    expect(rig.phone.setting('long_list')).toBe('Row 20');
    const { fromX, fromY, toX, toY, pressDuration } = rig.arrived()[0]!.body as Record<string, number>;
    expect(pressDuration).toBe(0.1);
    expect(Math.min(fromX!, toX!, toY!, 390 - fromX!, 844 - fromY!)).toBeGreaterThanOrEqual(44);
  });

  test('goes on until text or a selector can be tapped, within max_scrolls', async () => {
    const rig = await longList();
    expect((await rig.must('scroll', { direction: 'down', until: 'row 16' })).text).toContain('Found Cell "Row 16"');
    const until = { label: 'Row 50' };
    expect((await rig.must('scroll', { direction: 'down', until, max_scrolls: 1 })).text).toContain(
      'Not found within 1',
    );
    await rig.must('scroll', { direction: 'down', until });
    const drags = rig.paths().length;
    expect((await rig.call('scroll', { direction: 'down', until })).text).toContain('nothing was sent');
    expect(rig.paths()).toHaveLength(drags);
    await rig.must('tap_element', { selector: until });
    expect((await rig.must('scroll', { direction: 'up', until: 'Nowhere' })).text).toContain('end was reached without');
  });

  test('tells the end of a list from a drag that was ignored', async () => {
    const rig = await longList();
    expect((await rig.call('scroll', { direction: 'up' })).text).toMatch(
      /^outcome=no_effect .*\nnote: The end was reached/,
    );
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('scroll', { direction: 'down' })).text).toMatch(
      /^outcome=no_effect .*\nnote: .*list goes on/,
    );
  });

  // A list that fills the screen is tall enough to hide a fling.
  test.each([
    ['strip', 'right', at(0, 280, 390, 84), (along: number) => at(along, 300, 76, 44)],
    ['short list', 'down', at(0, 400, 390, 400), (along: number) => at(0, 400 + along, 390, 76)],
  ])('passes every item of a %s that has momentum', async (_name, direction, rect, place) => {
    const rig = await rigShowing(({ phone, scroll }) => {
      const children = Array.from({ length: 40 }, (_, item) =>
        label(place(item * 80 - scroll.position), `Item ${item + 1}`),
      );
      const onDrag = ({ dx, dy, sideways }: Drag) => {
        phone.glide(scroll, scroll.target - (sideways ? dx : dy));
        return true;
      };
      return [{ kind: 'CollectionView', rect, clips: true, glide: scroll, onDrag, children }];
    });
    let seen = (await rig.must('elements')).text;
    for (const _ of [1, 2, 3]) seen += (await rig.must('scroll', { direction })).text;
    const items = new Set([...seen.matchAll(/e\d+ StaticText "Item (\d+)"/g)].map(([, number]) => Number(number)));
    expect(items.size).toBeGreaterThan(12);
    expect(Math.max(...items)).toBe(items.size);
  });

  test('scrolls the pager around a target, but never a row sideways', async () => {
    const rig = await streamedRigIn(BUNDLE.feed);
    await rig.must('scroll', { ...byLabel('Featured photo'), direction: 'right', max_scrolls: 2 });
    await rig.must('scroll', { ...byLabel('Featured photo'), direction: 'left' });
    expect(rig.phone.setting('carousel_page')).toBe(2);
    const { refusal } = await rig.call('scroll', { ...byLabel('Photo by Mina'), direction: 'right' });
    expect(refusal).toMatchObject({ error: 'not_supported', sent: false });
    expect(rig.phone.ledger).toEqual([]);
  });
});

describe('phone_swipe', () => {
  test('swipes a target, the screen, or between two points', async () => {
    const rig = await streamedRigIn(BUNDLE.feed, [], NO_GATE);
    await rig.must('swipe', { ...byLabel('Photo by Leo'), direction: 'left' });
    expect(rig.phone.ledger).toEqual([{ type: 'deleted', detail: 'Leo: Not a cloud all day' }]);
    await rig.must('swipe', { direction: 'up' });
    const { text } = await rig.must('swipe', { from_x: 200, from_y: 400, to_x: 200, to_y: 500, hold_s: 0.6 });
    expect(text).toContain('"Delete Post"');
    expect(rig.arrived().at(-1)?.body).toEqual({ fromX: 200, fromY: 400, toX: 200, toY: 500, duration: 0.6 });
  });
});

describe('phone_press', () => {
  test('back takes the navigation bar’s button, or else the edge', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, ['General']);
    expect((await rig.must('press', { name: 'back' })).text).toContain('title="Settings"');
    expect((await rig.call('press', { name: 'back' })).outcome).toBe('no_effect');
    expect(rig.arrived()).toMatchObject([{ path: '/actions' }, { body: { fromX: 1 } }]);
  });

  test('the keyboard’s keys need a keyboard, and hiding it never presses Return', async () => {
    const rig = await streamedRigIn(BUNDLE.messages, ['Dana'], NO_GATE);
    for (const name of ['return', 'backspace']) {
      expect((await rig.call('press', { name })).refusal).toMatchObject({ error: 'element_not_found', sent: false });
    }
    expect((await rig.call('press', { name: 'hide_keyboard' })).text).toContain('nothing was sent');
    await rig.must('type', { ...byId('composer'), text: 'Hi!' });
    await rig.must('press', { name: 'backspace' });
    expect((await rig.must('press', { name: 'hide_keyboard' })).text).toContain('keyboard down');
    expect(rig.phone.ledger).toEqual([]);
    await rig.must('tap_element', byId('composer'));
    await rig.must('press', { name: 'return' });
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Hi' }]);
  });

  test('the volume is applied only where it shows', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    expect((await rig.call('press', { name: 'volume_up' })).text).toContain('could not be verified');
    await rig.must('tap_element', byLabel('Sounds'));
    await rig.must('press', { name: 'volume_down' });
    expect(rig.arrived().flatMap(({ body }) => body.name ?? [])).toEqual(['volumeUp', 'volumeDown']);
  });
});
