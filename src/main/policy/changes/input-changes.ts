import { contains, type Point } from '../../../preload/contract/geometry.ts';
import { type Input, touchPointsOf } from '../../driver/input.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { closesSheet } from '../../screen/sheets.ts';
import type { Concern } from '../concern.ts';
import { actsAsTap } from '../swipe-concerns.ts';
import { mayPressReturn } from '../touch-concerns.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { dialogChanges, drawnChanges, pressChanges, returnChanges } from './change-concerns.ts';
import { pressedRows } from './harmless.ts';

/** What an input may commit, by whichever route it presses a control. `drawn` is what OCR read at its spot. */
export function inputChanges(input: Input, drawn: string[], screen: Screen, words: Vocabulary): Concern[] {
  const { alert } = screen;
  const isReturn = pressesReturn(input, screen);
  if (isReturn && !alert) return returnChanges(screen, words);
  const rows = rowsPressedBy(input, screen);
  if (!alert) {
    return [...rows.flatMap((row) => pressChanges(row, screen, words)), ...drawnChanges(drawn, screen, words)];
  }
  const touched = alert.buttons.filter((button) => rows.some(({ label }) => label === button));
  const buttons = input.type === 'alert' ? [input.button] : isReturn ? alert.buttons : touched;
  return buttons.flatMap((button) => dialogChanges(alert, button, screen, words));
}

export function pressesReturn(input: Input, screen: Screen): boolean {
  if (input.type === 'keys') return /[\n\r]/.test(input.text);
  return pressPointsOf(input, screen).some((at) => mayPressReturn(screen, at));
}

export function rowsPressedBy(input: Input, screen: Screen): Row[] {
  const { keyboard } = screen;
  return pressPointsOf(input, screen).flatMap((at) => {
    if (closesSheet(at, screen)) return [];
    const rows = pressedRows(screen, at);
    // The keyboard's area is an estimate, so a control that is still drawn inside it counts.
    return keyboard && contains(keyboard.area, at) ? rows.filter((row) => !row.hidden && row.interactive) : rows;
  });
}

/** A swipe presses nothing, and a short drag may press what is at either end. */
function pressPointsOf(input: Input, screen: Screen): Point[] {
  if (input.type !== 'drag') return touchPointsOf(input);
  return actsAsTap(input, screen) ? [input.from, input.to] : [];
}
