import { sameRect } from '../../../preload/contract/geometry.ts';
import type { FocusedElement } from '../../driver/driver.ts';
import { reportedRectOf, withoutPrefix } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { readScreen, type Screen } from '../../screen/screen.ts';

/** The same screen with the focus in `field`, if that is the element that has it. */
export function withFocusIn(field: Row, screen: Screen, focus: FocusedElement): Screen | undefined {
  const { anchor } = field;
  const rect = reportedRectOf(anchor);
  const isNamedAlike =
    withoutPrefix(focus.kind ?? '') === anchor.kind && focus.name === (anchor.identifier ?? anchor.label);
  // The keyboard may push it up, and then only an identifier tells it from another.
  const hasOwnIdentifier =
    anchor.identifier !== undefined &&
    screen.source.nodes.every((node) => node === anchor || node.identifier !== anchor.identifier);
  if (!isNamedAlike || !sameRect(hasOwnIdentifier ? { ...focus.rect, y: rect.y } : focus.rect, rect)) return undefined;
  const { app, size, capture } = screen;
  return { ...readScreen(screen.source, { app, size, focus: rect, noAlertInferred: true }), capture };
}
