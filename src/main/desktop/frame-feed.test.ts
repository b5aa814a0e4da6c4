import { beforeEach, expect, it, vi } from 'vitest';
import type { MirrorFrame } from '../../preload/contract/phone.ts';
import { FrameFeed } from './frame-feed.ts';

let streams: { send(receivedAt: number): void; signal: AbortSignal }[];
let feed: FrameFeed;

beforeEach(() => {
  vi.useFakeTimers();
  streams = [];
  feed = new FrameFeed({
    mirror(phone: string, onFrame: (frame: MirrorFrame) => void, signal: AbortSignal): void {
      const send = (receivedAt: number): void =>
        onFrame({ phone, image: new Uint8Array(1), source: 'stream', receivedAt });
      streams.push({ send, signal });
    },
  });
});

it('drops the frames that arrived while the window was busy', async () => {
  const first = feed.next('a');
  for (const time of [1, 2, 3, 4]) streams[0]!.send(time);
  expect((await first)?.receivedAt).toBe(1);
  expect((await feed.next('a'))?.receivedAt).toBe(4);
});

it('never hands over a frame of the phone shown before', async () => {
  const replaced = feed.next('a');
  const current = feed.next('b');
  streams[0]!.send(1);
  streams[1]!.send(2);
  expect(await replaced).toBeUndefined();
  expect((await current)?.phone).toBe('b');
});

it('lets go of the stream when the window stops asking, but not while it waits', () => {
  void feed.next('a');
  vi.advanceTimersByTime(60_000);
  expect(streams[0]!.signal.aborted).toBe(false);
  streams[0]!.send(1);
  vi.advanceTimersByTime(60_000);
  expect(streams[0]!.signal.aborted).toBe(true);
});
