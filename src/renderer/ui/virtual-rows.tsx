import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';

/** Spread onto each row's element. */
export type RowProps = HTMLAttributes<HTMLDivElement> & { 'data-current': boolean };

interface VirtualRowsProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  count: number;
  rowHeight: number;
  /** The row that the keyboard is on, or -1. */
  current: number;
  /** Stays at the end as rows arrive, until the person scrolls away. */
  followsEnd?: boolean;
  onMove(index: number, extend: boolean): void;
  children(index: number, row: RowProps): ReactElement;
}

/** A list or tree of any length: one tab stop, arrow keys, and only the rows in view in the DOM. */
export function VirtualRows(props: VirtualRowsProps): ReactElement {
  const { count, rowHeight, current, followsEnd, onMove, children, onKeyDown, ...container } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const lastTop = useRef(0);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const items = virtualizer.getVirtualItems();
  const height = virtualizer.scrollRect?.height ?? 0;

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || !followsEnd || height === 0) return;
    const follow = (): void => {
      if (!atEnd.current) return;
      list.scrollTo({ top: count * rowHeight });
      lastTop.current = list.scrollTop;
    };
    follow();
    // The virtualizer renders again only when other rows come into view, so `height` misses a small change.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [followsEnd, count, rowHeight, height]);

  useEffect(() => {
    if (current >= 0 && height > 0) virtualizer.scrollToIndex(current);
  }, [current, height, virtualizer]);

  function move(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event);
    const page = Math.max(1, Math.floor(height / rowHeight) - 1);
    const steps: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page };
    const ends: Record<string, number> = { Home: 0, End: count - 1 };
    const step = steps[event.key];
    const entry = followsEnd ? count - 1 : 0;
    const next = step === undefined ? ends[event.key] : current < 0 ? entry : current + step;
    if (next === undefined) return;
    event.preventDefault();
    onMove(Math.max(0, Math.min(count - 1, next)), event.shiftKey);
  }

  const behaviour: HTMLAttributes<HTMLDivElement> = {
    tabIndex: 0,
    'aria-activedescendant': items.some(({ index }) => index === current) ? `${id}-${current}` : undefined,
    onKeyDown: move,
    onScroll: ({ currentTarget: list }) => {
      // Only scrolling up leaves the end. A banner or a card that takes room from the list does not.
      if (list.scrollHeight - list.scrollTop - list.clientHeight < rowHeight) atEnd.current = true;
      else if (list.scrollTop < lastTop.current) atEnd.current = false;
      lastTop.current = list.scrollTop;
    },
  };
  return (
    <div ref={scroller} className="rows" {...container} {...behaviour}>
      <div style={{ height: count * rowHeight }}>
        {items.map(({ index, start }) =>
          children(index, {
            id: `${id}-${index}`,
            style: { height: rowHeight, top: start },
            'data-current': index === current,
            onClick: (event) => onMove(index, event.shiftKey),
          }),
        )}
      </div>
    </div>
  );
}
