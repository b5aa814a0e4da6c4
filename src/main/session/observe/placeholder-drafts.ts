import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { placeholderOf } from '../../screen/values.ts';

/** A field that holds the text of its own placeholder reads as an empty one. Only its past tells them apart. */
export class PlaceholderDrafts {
  private readonly edited = new Set<string>();

  markEdited(field: Row, screen: Screen): void {
    if (placeholderOf(field.anchor) && !field.secure) this.edited.add(keyOf(field, screen));
  }

  markCleared(field: Row, screen: Screen): void {
    this.edited.delete(keyOf(field, screen));
  }

  /** Flags the fields that have read as empty ever since they were edited, and forgets those that show their text. */
  follow(screen: Screen): void {
    const fields = screen.rows.filter((row) => isField(row) && this.edited.has(keyOf(row, screen)));
    for (const field of fields) this.edited.delete(keyOf(field, screen));
    for (const field of fields.filter(({ anchor }) => anchor.value === placeholderOf(anchor))) {
      field.mayHoldPlaceholder = true;
      this.edited.add(keyOf(field, screen));
    }
  }
}

function keyOf({ anchor }: Row, { app, title }: Screen): string {
  return JSON.stringify([app, title, placeholderOf(anchor)]);
}
