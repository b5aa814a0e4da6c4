import type { Row } from './row.ts';
import { isOnWebPage } from './site.ts';

/** It has nothing to tell but its words. */
function isBareText({ kind, label, identifier, value, interactive, selected, enabled, hidden }: Row): boolean {
  const hasMore = interactive || selected || hidden || enabled === false || value !== undefined;
  return kind === 'StaticText' && label !== undefined && (identifier ?? label) === label && !hasMore;
}

function areLevel({ rect: one }: Row, { rect: other }: Row): boolean {
  return one.y < other.y + other.height && other.y < one.y + one.height;
}

/**
 * The texts of a web page that run on from the row before them: from a text, or from a link or control beside them.
 * Only their lines are folded. They stay rows, so targets, the gate and redaction see each by itself.
 */
export function runOnTexts(rows: Row[]): Set<Row> {
  return new Set(
    rows.filter((row, at) => {
      const before = rows[at - 1];
      if (!before || !isBareText(row) || !(isBareText(before) || areLevel(before, row))) return false;
      return isOnWebPage(row.anchor) && isOnWebPage(before.anchor);
    }),
  );
}
