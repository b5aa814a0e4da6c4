import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Gesture } from '../../preload/contract/payloads.ts';
import { GestureQueue } from './gesture-queue.ts';
import { scrollGesture, strokeGesture } from './gestures.ts';

it('tells a tap, a long press and a swipe apart', () => {
  const from = { x: 50, y: 50 };
  expect(strokeGesture(from, { x: 53, y: 52 }, 80)).toEqual({ type: 'tap', at: from });
  expect(strokeGesture(from, from, 900)).toEqual({ type: 'tap', at: from, holdSeconds: 0.9 });
  expect(strokeGesture(from, { x: 50, y: 200 }, 900).type).toBe('swipe');
});

it('scrolls against the wheel, clear of the edges, and never so little as to tap', () => {
  const distances = fc.integer({ min: -5000, max: 5000 }).filter((distance) => distance !== 0);
  fc.assert(
    fc.property(fc.nat(389), fc.nat(843), distances, (x, y, distance) => {
      const { from, to } = scrollGesture({ x, y }, distance, { width: 390, height: 844 }) as Gesture & {
        type: 'swipe';
      };
      expect((from.y - to.y) * Math.sign(distance)).toBeGreaterThanOrEqual(60);
      expect(Math.min(from.y, to.y, from.x)).toBeGreaterThanOrEqual(44);
      expect(Math.max(from.y, to.y)).toBeLessThanOrEqual(800);
    }),
  );
});

it('joins keys typed while the phone is busy, and keeps their order around a tap', async () => {
  const sent: string[] = [];
  const queue = new GestureQueue(
    async (gesture) => void sent.push(gesture.type === 'keys' ? gesture.text : gesture.type),
  );
  const keys = (text: string): Gesture => ({ type: 'keys', text });
  const gestures: Gesture[] = [keys('a'), keys('b'), keys('c'), { type: 'tap', at: { x: 1, y: 1 } }, keys('d')];
  await Promise.all(gestures.map((gesture) => queue.send(gesture)));
  expect(sent).toEqual(['a', 'bc', 'tap', 'd']);
});

it('drops what was queued behind a gesture that failed', async () => {
  const sent: Gesture[] = [];
  const queue = new GestureQueue(async (gesture) => {
    sent.push(gesture);
    if (sent.length === 1) throw new Error('unreachable');
  });
  await Promise.allSettled([queue.send({ type: 'home' }), queue.send({ type: 'keys', text: 'lost' })]);
  await queue.send({ type: 'home' });
  expect(sent).toEqual([{ type: 'home' }, { type: 'home' }]);
});
