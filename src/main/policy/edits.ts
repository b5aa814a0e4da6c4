import { contains, type Point } from '../../preload/contract/geometry.ts';
import type { Input } from '../driver/input.ts';
import { closest, isField } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { touchedRows } from './touch-concerns.ts';

/** The fields whose text these inputs may change in part: by keys, on the drawn keyboard or from the edit menu. */
export function fieldsEditedBy(inputs: Input[], screen: Screen): Row[] {
  if (!inputs.some((input) => mayEdit(input, screen))) return [];
  const focused = screen.rows.filter((row) => row.focused);
  return focused.length > 0 || !screen.keyboard ? focused : listedRows(screen).filter(isField);
}

function mayEdit(input: Input, screen: Screen): boolean {
  if (input.type === 'keys') return /[^\n\r]/.test(input.text);
  if (input.type === 'tap') return isEditingSpot(input.at, screen);
  return input.type === 'drag' && isEditingSpot(input.from, screen);
}

function isEditingSpot(at: Point, screen: Screen): boolean {
  const { keyboard } = screen;
  if (keyboard && contains(keyboard.area, at)) return !(keyboard.returnKey && contains(keyboard.returnKey.rect, at));
  return touchedRows(screen, at).some((row) =>
    closest(row.anchor, ({ kind }) => kind === 'MenuItem' || kind === 'Menu'),
  );
}
