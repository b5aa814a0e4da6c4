import { centreOf } from '../../preload/contract/geometry.ts';
import type { Row } from './row.ts';
import { listedRows, type Screen } from './screen.ts';

/** A digit, perhaps with the letters under it. */
const DIGIT_KEY = /^(\d)[\s,A-Z+]*$/;
const DELETE_KEY =
  /^(delete|backspace|löschen|effacer|supprimer|borrar|eliminar|apagar|cancella|elimina|verwijder|удалить|حذف|削除|삭제|删除|刪除)$/i;

/** The keys for 0 to 9, in that order, if the screen has all ten. */
export function keypadOf(screen: Screen): Row[] | undefined {
  const rows = listedRows(screen).filter((row) => row.kind !== 'StaticText');
  const keys = [...'0123456789'].flatMap(
    (digit) => rows.find((row) => DIGIT_KEY.exec(row.label ?? '')?.[1] === digit) ?? [],
  );
  return keys.length === 10 ? keys : undefined;
}

/** A keypad's delete key is known by its place: level with the 0. */
export function isKeypadDelete(row: Row, screen: Screen): boolean {
  const zero = DELETE_KEY.test(row.label ?? '') ? keypadOf(screen)?.[0]?.rect : undefined;
  return zero !== undefined && Math.abs(centreOf(row.rect).y - centreOf(zero).y) < zero.height / 2;
}
