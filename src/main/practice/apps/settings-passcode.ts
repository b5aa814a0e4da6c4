import type { Ui } from '../model/phone.ts';
import { box, disc, text } from '../picture/shapes.ts';
import { glyphButton, label } from '../ui/elements.ts';
import { at, centred, type Rect } from '../ui/geometry.ts';
import { gap, page } from '../ui/page.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

export const PIN = 'pin';
const PIN_LENGTH = 6;
const KEY = 76;
const PITCH = 98;

function progress(rect: Rect, entered: number): View {
  const row = centred(rect, PIN_LENGTH * 30 - 16, 14);
  const paint = Array.from({ length: PIN_LENGTH }, (_, index) =>
    box(at(row.x + index * 30, row.y, 14, 14), index < entered ? colour.text : colour.grouped, 7, colour.text),
  );
  return {
    kind: 'Other',
    rect: row,
    id: 'pin_progress',
    label: 'Passcode',
    value: `${entered} of ${PIN_LENGTH} digits entered`,
    paint,
  };
}

function pad({ phone: { entry } }: Ui, area: Rect): View[] {
  const left = centred(area, 2 * PITCH + KEY).x;
  const slot = (index: number): Rect => at(left + (index % 3) * PITCH, area.y + Math.floor(index / 3) * 92, KEY, KEY);
  const digits = [...'1234567890'].map((digit, index): View => {
    const rect = slot(digit === '0' ? 10 : index);
    const paint = [disc(rect, colour.white), text(rect, digit, { size: 34, align: 'center' })];
    const onTap = (): void => entry.set(PIN, (entry.value(PIN) + digit).slice(0, PIN_LENGTH));
    return { kind: 'Button', rect, label: digit, paint, onTap };
  });
  const erase = (): void => entry.set(PIN, entry.value(PIN).slice(0, -1));
  return [...digits, glyphButton(slot(11), 'delete', 'backspace', colour.text, erase)];
}

/** A PIN pad made of buttons: there is no field to focus and no keyboard. */
export function passcodePage(ui: Ui): View[] {
  const entered = ui.phone.entry.value(PIN).length;
  const prompt = entered === PIN_LENGTH ? 'Passcode accepted' : 'Enter your passcode';
  return page(ui, {
    title: 'Passcode',
    back: 'Settings',
    kind: 'ScrollView',
    blocks: [
      gap(70),
      { height: 30, place: (rect) => [label(rect, prompt, { size: 20, align: 'center' })] },
      { height: 54, place: (rect) => [progress(rect, entered)] },
      gap(40),
      { height: 360, place: (rect) => pad(ui, rect) },
    ],
  });
}
