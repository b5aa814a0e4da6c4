import type { Glide } from '../model/glide.ts';
import type { Field } from '../model/text-entry.ts';
import type { Shape } from '../picture/shapes.ts';
import { contains, type Point, type Rect } from './geometry.ts';

export interface Drag {
  from: Point;
  dx: number;
  dy: number;
  sideways: boolean;
}

/** One description serves as the picture, the accessibility tree and the target of touches. */
export interface View {
  /** The element type. A view without one stays out of the tree. */
  kind?: string;
  rect: Rect;
  id?: string;
  label?: string;
  value?: string;
  placeholder?: string;
  traits?: string;
  disabled?: boolean;
  paint?: Shape[];
  children?: View[];
  clips?: boolean;
  /** Another process draws its children, and reports their frames from this view's corner. */
  remote?: boolean;
  /** Lies over its later siblings, as a navigation bar does. */
  raised?: boolean;
  /** Both stop touches; `view` also makes what is wholly beneath report itself as not visible. */
  blocks?: 'touches' | 'view';
  field?: Field;
  glide?: Glide;
  onTap?: (point: Point) => void;
  onDoubleTap?: () => void;
  onPinch?: (scale: number) => void;
  onLongPress?: () => void;
  /** A menu's item: the finger that opened the menu chooses it by sliding here and lifting. */
  onLift?: () => void;
  /** Returns whether it took the drag. If not, the view around it is asked. */
  onDrag?: (drag: Drag) => boolean;
  /** Replaces the tap when the element itself is clicked. */
  onClick?: () => void;
  onSetValue?: (value: string) => void;
  onStep?: (rows: number) => void;
}

export function backToFront({ children = [] }: View): View[] {
  if (!children.some((child) => child.raised)) return children;
  return [...children.filter((child) => !child.raised), ...children.filter((child) => child.raised)];
}

export function allViews(view: View): View[] {
  return [view, ...(view.children ?? []).flatMap(allViews)];
}

function takesTouches(view: View): boolean {
  return Boolean(
    view.blocks ?? view.field ?? view.onTap ?? view.onDoubleTap ?? view.onLongPress ?? view.onDrag ?? view.onPinch,
  );
}

/** The view that a finger lands on, followed by those around it. */
export function viewsUnder(view: View, point: Point): View[] {
  if (!contains(view.rect, point)) return [];
  for (const child of backToFront(view).toReversed()) {
    const inner = viewsUnder(child, point);
    if (inner.length > 0) return [...inner, view];
  }
  return takesTouches(view) ? [view] : [];
}
