import { refind } from '../../screen/identity.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows, type Screen } from '../../screen/screen.ts';
import { isAddressBar } from '../../screen/site.ts';
import { contentOf } from '../../screen/values.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';

/** A box takes a digit or a few, as for a code or a date. */
const WIDEST_BOX = 100;

export const focusedField = ({ view }: Scene): Row | undefined => view.rows.find((row) => row.focused);
export const fieldsOn = (screen: Screen): Row[] => listedRows(screen).filter(isField);

/** An unredacted row of one read, on a later one. A field may change its label or its page as it is used. */
export function followRow(row: Row, before: Scene, after: Scene): Row | undefined {
  const found = refind(row, before.raw, after.raw);
  if ('row' in found) return found.row;
  const stillFocused = (other: Row): boolean =>
    other.focused && other.kind === row.kind && other.identifier === row.identifier;
  return row.focused && before.raw.app === after.raw.app ? after.raw.rows.find(stillFocused) : undefined;
}

/** The one field whose text differs between two reads, as it was in the first. */
export function changedField(before: Scene, after: Scene): Row | undefined {
  const changed = fieldsOn(before.raw).filter((row) => {
    const now = followRow(row, before, after);
    return now && contentOf(now.anchor) !== contentOf(row.anchor);
  });
  return changed.length === 1 ? changed[0] : undefined;
}

/**
 * For when the field that was typed into has gone. A field that was there at the start has taken the focus from it,
 * and so may a new one that holds other text. A new, empty one is the next page's.
 */
export function wasFocusTaken(typed: string, start: Scene, after: Scene): boolean {
  const focused = after.raw.rows.find((row) => row.focused);
  if (!focused) return false;
  if ('row' in refind(focused, after.raw, start.raw)) return true;
  const held = contentOf(focused.anchor) ?? '';
  return held !== '' && !held.includes(typed);
}

/** The line of boxes that this field is one of. They pass the focus on as they fill. None, for an ordinary field. */
export function boxesWith(field: Row, screen: Screen): Row[] {
  const boxes = fieldsOn(screen).filter(
    ({ kind, rect }) =>
      kind === field.kind && rect.width <= WIDEST_BOX && Math.abs(rect.y - field.rect.y) < field.rect.height / 2,
  );
  return boxes.length > 1 && boxes.includes(field) ? boxes : [];
}

/** The field, or its whole line of boxes read as one. */
export function asOneField(field: Row, screen: Screen): Row {
  const boxes = boxesWith(field, screen);
  if (boxes.length === 0) return field;
  return {
    ...field,
    value: field.secure ? undefined : boxes.map(({ value }) => value ?? '').join(''),
    mayHoldPlaceholder: false,
    anchor: { ...field.anchor, placeholder: undefined, value: boxes.map(({ anchor }) => contentOf(anchor)).join('') },
  };
}

/** Whether keys may follow the tap on this field with no read between. All that the tap may bring up matters only to other typing. */
export function mayTypeAtOnce(
  { text, isSecret }: { text: string; isSecret?: boolean },
  target: Row,
  scene: Scene,
): boolean {
  const { raw } = scene;
  const field = rawRow(scene, target);
  const isEmpty = isField(field) && !contentOf(field.anchor) && !field.mayHoldPlaceholder;
  const isNative = raw.site === undefined && !isAddressBar(field.anchor);
  const startsWithText = /^[^\n\b]/.test(text);
  return !isSecret && startsWithText && isEmpty && isNative && boxesWith(field, raw).length === 0;
}
