import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';

const ARMING_MS = 700;

interface ApproveButtonProps {
  /** Everything the person is agreeing to. */
  content: string;
  disabled?: boolean;
  onPress(): void;
  children: string;
}

function placeOf(element: HTMLElement | null): string {
  const box = element?.getBoundingClientRect();
  return [box?.x, box?.y, box?.width, window.screenX, window.screenY, document.visibilityState].join();
}

/**
 * A button that works only once it has been still, visible and unchanged for 700 ms, and only for a press that
 * began after that.
 */
export function ApproveButton({ content, disabled, onPress, children }: ApproveButtonProps): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  // `round` counts each time the wait starts again.
  const [state, setState] = useState({ round: 0, armed: false });
  const still = useRef({ place: '', since: Number.POSITIVE_INFINITY });
  const pressBegan = useRef<number>(undefined);

  // New content restarts the wait.
  useLayoutEffect(() => {
    function restart(): void {
      still.current = { place: placeOf(ref.current), since: performance.now() };
      setState(({ round }) => ({ round: round + 1, armed: false }));
    }
    // Nothing announces that an element has moved, so look on every frame.
    function watch(): void {
      if (placeOf(ref.current) !== still.current.place) restart();
      else if (performance.now() - still.current.since >= ARMING_MS) {
        setState((before) => (before.armed ? before : { ...before, armed: true }));
      }
      frame = requestAnimationFrame(watch);
    }
    restart();
    let frame = requestAnimationFrame(watch);
    document.addEventListener('visibilitychange', restart);
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('visibilitychange', restart);
    };
  }, [content]);

  return (
    <button
      type="button"
      className="button primary approve"
      ref={ref}
      disabled={disabled}
      aria-disabled={!state.armed}
      onPointerDown={({ timeStamp }) => {
        pressBegan.current = timeStamp;
      }}
      onKeyDown={({ key, repeat, timeStamp }) => {
        if (key === 'Enter' || key === ' ') pressBegan.current = repeat ? Number.NEGATIVE_INFINITY : timeStamp;
      }}
      onClick={({ timeStamp }) => {
        // A screen reader clicks without pressing first.
        const began = pressBegan.current ?? timeStamp;
        pressBegan.current = undefined;
        const unmoved = placeOf(ref.current) === still.current.place;
        if (state.armed && unmoved && began >= still.current.since + ARMING_MS) onPress();
      }}
    >
      {!state.armed && <span key={state.round} className="arming" style={{ animationDuration: `${ARMING_MS}ms` }} />}
      {children}
    </button>
  );
}
