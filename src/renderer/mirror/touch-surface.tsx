import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { centreOf, type Point, type Size } from '../../preload/contract/geometry.ts';
import type { Gesture } from '../../preload/contract/payloads.ts';
import { TouchMark, viewBoxOf } from '../ui/marks.tsx';
import { attempt } from '../ui/toasts.tsx';
import type { GestureQueue } from './gesture-queue.ts';
import { pointOf, scrollGesture, strokeGesture } from './gestures.ts';
import { setMirrorMode } from './mirror-store.ts';

const WHEEL_GATHER_MS = 120;
const CONTROL_KEYS: Record<string, string> = { Enter: '\n', Backspace: '\b' };
const SCROLL_KEYS: Record<string, number> = { ArrowUp: -120, ArrowDown: 120, PageUp: -400, PageDown: 400 };

/** An invisible text area over the picture, so that pasting, dead keys and input methods all type as they should. */
export function TouchSurface({ size, queue }: { size: Size; queue: GestureQueue }): ReactElement {
  const [stroke, setStroke] = useState<{ from: Point; to: Point; began: number }>();
  const wheel = useRef<{ distance: number; timer?: number }>({ distance: 0 });
  useEffect(() => () => clearInterval(wheel.current.timer), []);
  const send = (gesture: Gesture): void => attempt(queue.send(gesture));

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const from = pointOf(event, size);
    setStroke({ from, to: from, began: event.timeStamp });
  }

  function release(event: PointerEvent): void {
    if (stroke) send(strokeGesture(stroke.from, pointOf(event, size), event.timeStamp - stroke.began));
    setStroke(undefined);
  }

  // A wheel outruns any phone. Its turns gather into one swipe, or the phone would scroll on long after it stopped.
  function scroll(at: Point, distance: number): void {
    wheel.current.distance += distance;
    wheel.current.timer ??= window.setInterval(() => {
      if (queue.busy) return;
      clearInterval(wheel.current.timer);
      if (wheel.current.distance !== 0) send(scrollGesture(at, wheel.current.distance, size));
      wheel.current = { distance: 0 };
    }, WHEEL_GATHER_MS);
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const [text, distance] = [CONTROL_KEYS[event.key], SCROLL_KEYS[event.key]];
    if (event.key === 'Escape') setMirrorMode('inspect');
    if (text) send({ type: 'keys', text });
    if (distance) scroll(centreOf({ x: 0, y: 0, ...size }), distance);
    if (text || distance) event.preventDefault();
  }

  function type(field: HTMLTextAreaElement): void {
    if (field.value) send({ type: 'keys', text: field.value });
    field.value = '';
  }

  return (
    <>
      <textarea
        className="layer touch-surface"
        aria-label="Touch and type on the phone"
        onPointerDown={press}
        onPointerMove={(event) => stroke && setStroke({ ...stroke, to: pointOf(event, size) })}
        onPointerUp={release}
        onPointerCancel={() => setStroke(undefined)}
        onWheel={(event) => scroll(pointOf(event, size), event.deltaY)}
        onKeyDown={pressKey}
        onInput={(event) => event.nativeEvent.isComposing || type(event.currentTarget)}
        onCompositionEnd={(event) => type(event.currentTarget)}
      />
      <svg className="layer marks" viewBox={viewBoxOf(size)} aria-hidden="true">
        {stroke && <TouchMark from={stroke.from} to={stroke.to} />}
      </svg>
    </>
  );
}
