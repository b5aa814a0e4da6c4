import { centreOf, contains } from '../../../preload/contract/geometry.ts';
import { Refusal } from '../../refusal.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { alertPresent, focusLost } from '../../session/input/refusals.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import { boxesWith, changedField, fieldsOn, focusedField, followRow } from './fields.ts';

const DOT = 2;

/**
 * Which field has the keyboard during one typing call. The phone usually says. Where it does not, as on many web pages,
 * the field that was tapped is presumed to, until a character shows whether it does.
 */
export class Focus {
  /** The unredacted field, with the read that it was last seen in. */
  field: { row: Row; scene: Scene } | undefined;
  /** The phone does not say which field has the keyboard. */
  isUnreported = false;
  /** There is a field to watch, and no character has shown yet where the keys go. */
  isInDoubt = false;

  adopt(scene: Scene, presumed?: Row): void {
    const focused = focusedField(scene);
    if (!focused && !scene.view.keyboard) throw scene.view.alert ? alertPresent(scene) : noFocus();
    const row = focused ? rawRow(scene, focused) : presumed;
    this.field = row && { row, scene };
    this.isUnreported = !focused;
    this.isInDoubt = !focused && fieldsOn(scene.raw).length > 0;
  }

  /** Whether a tap on `target` brought the keyboard to it, or to a field that it opened. */
  adoptAfterTap(target: Row, before: Scene, after: Scene): boolean {
    const meant = isField(target) ? followRow(rawRow(before, target), before, after) : undefined;
    const focused = focusedField(after);
    const hasMoved = focused
      ? isWhereMeant(rawRow(after, focused), meant, before, after)
      : Boolean(after.view.keyboard && (meant || !before.view.keyboard));
    const hasKeyboard = hasMoved || standsForField(target, after);
    if (hasKeyboard) this.adopt(after, meant);
    return hasKeyboard;
  }

  /** Return may move on to the next field of a form, or end the editing. */
  adoptAfterReturn(after: Scene): void {
    const mayHaveMovedUnseen = after.view.keyboard && this.isUnreported && this.field?.row.kind !== 'TextView';
    if (focusedField(after) || mayHaveMovedUnseen) this.adopt(after);
  }

  /** Takes the field that a character went into, when none was even presumed. */
  discover(before: Scene, after: Scene): void {
    const row = changedField(before, after);
    this.field = row && { row, scene: before };
    this.isInDoubt = false;
  }

  /** Goes along when a full box has passed the focus on. */
  passOn(): void {
    if (!this.field) return;
    const { row, scene } = this.field;
    this.field = { row: boxesWith(row, scene.raw).find((box) => box.focused) ?? row, scene };
  }

  /** The field as the agent may see it, if it still has the keyboard. Nothing, where the tree does not show which has. */
  confirm(scene: Scene): Row | undefined {
    const row = this.follow(scene);
    const isPresumed = this.isUnreported && scene.view.keyboard && !focusedField(scene) && (row || !this.field);
    if (!row?.focused && !isPresumed) throw focusLost();
    return row && scene.view.rows[row.position];
  }

  follow(scene: Scene): Row | undefined {
    const row = this.field && followRow(this.field.row, this.field.scene, scene);
    if (row) this.field = { row, scene };
    return row;
  }
}

function isWhereMeant(focused: Row, meant: Row | undefined, before: Scene, after: Scene): boolean {
  if (meant?.focused) return true;
  const earlier = followRow(focused, after, before);
  if (earlier?.focused) return false;
  // Safari, for one, edits its address in a second field, which the tap brings up.
  return !meant || ((!earlier || earlier.hidden) && focused.secure === meant.secure);
}

/** A code's boxes are often one drawn element, over a field that is a dot or not in the tree, and has the keyboard at once. */
function standsForField(target: Row, scene: Scene): boolean {
  if (isField(target) || !scene.view.keyboard) return false;
  const focused = focusedField(scene);
  if (!focused) return !target.interactive && !scene.raw.rows.some(isField);
  return Math.min(focused.rect.width, focused.rect.height) <= DOT || contains(target.rect, centreOf(focused.rect));
}

function noFocus(): Refusal {
  return new Refusal('element_not_found', 'No field has the keyboard focus.', 'Give a target, or tap a field first.');
}
