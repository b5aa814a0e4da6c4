import type { Ui } from '../model/phone.ts';
import type { Field, TextEntry } from '../model/text-entry.ts';
import type { GlyphName } from '../picture/glyphs.ts';
import { box, glyph, text } from '../picture/shapes.ts';
import { at, bottom, centred, inset, type Rect } from './geometry.ts';
import { colour } from './theme.ts';
import type { View } from './view.ts';

const BAR_ABOVE_KEYS = 17;
const FUNCTION_KEY = '#abb1bc';
const LETTERS: string[] = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const NUMBERS: string[] = ['1234567890', '-/:;()$&@"', ".,?!'+="];

interface Key {
  label: string;
  id?: string;
  /** In tenths of the keyboard's width. */
  span: number;
  kind?: 'Button';
  face?: string;
  glyph?: GlyphName;
  fill?: string;
  press: () => void;
}

/** Where the keyboard begins, or the bottom of the window when it is closed. */
export function keyboardTop({ phone, window }: Ui): number {
  if (!phone.entry.focused) return window.height;
  return window.height - (phone.landscape ? 190 : 301);
}

function characterKey(entry: TextEntry, character: string, span: number = 1): Key {
  const press = (): void => {
    entry.press(character);
    if (entry.layout === 'capitals') entry.layout = 'letters';
  };
  return { label: character, span, press };
}

function deleteKey(entry: TextEntry, span: number): Key {
  return { label: 'delete', span, glyph: 'backspace', fill: FUNCTION_KEY, press: () => entry.press('\b') };
}

function keypadRows(entry: TextEntry): Key[][] {
  const digits = (row: string): Key[] => [...row].map((digit) => characterKey(entry, digit, 10 / 3));
  return [digits('123'), digits('456'), digits('789'), [...digits('+0'), deleteKey(entry, 10 / 3)]];
}

function typingRows({ phone: { entry, landscape } }: Ui, { returnKey = 'return' }: Field): Key[][] {
  const { layout } = entry;
  const numbers = layout === 'numbers';
  const [top = [], middle = [], low = []] = (numbers ? NUMBERS : LETTERS).map((row) =>
    [...(layout === 'capitals' ? row.toUpperCase() : row)].map((character) => characterKey(entry, character)),
  );
  const switchTo = (next: TextEntry['layout']): Pick<Key, 'fill' | 'press'> => ({
    fill: FUNCTION_KEY,
    press: () => {
      entry.layout = next;
    },
  });
  const shift: Key = {
    label: 'shift',
    kind: 'Button',
    span: 1.5,
    glyph: 'shift',
    ...switchTo(layout === 'letters' ? 'capitals' : 'letters'),
  };
  const more: Key = {
    id: 'more',
    label: numbers ? 'letters' : 'numbers',
    face: numbers ? 'ABC' : '123',
    span: 2.5,
    ...switchTo(numbers ? 'letters' : 'numbers'),
  };
  const space: Key = { ...characterKey(entry, ' ', landscape ? 4 : 5), label: 'space' };
  const enter: Key = {
    ...characterKey(entry, '\n', 2.5),
    id: 'Return',
    label: returnKey,
    kind: 'Button',
    fill: returnKey === 'return' ? FUNCTION_KEY : colour.blue,
  };
  const hide: Key = {
    label: 'Hide keyboard',
    kind: 'Button',
    span: 1,
    glyph: 'down',
    fill: FUNCTION_KEY,
    press: () => entry.blur(),
  };
  return [top, middle, [shift, ...low, deleteKey(entry, 1.5)], [more, space, enter, ...(landscape ? [hide] : [])]];
}

function keyView(key: Key, rect: Rect): View {
  const cap = inset(rect, 3, rect.height * 0.11);
  const words = key.face ?? key.label;
  const ink = key.fill === colour.blue ? colour.white : colour.text;
  const face = key.glyph
    ? glyph(centred(cap, 22), key.glyph, ink, 1.6)
    : text(cap, words, { size: words.length > 1 ? 16 : 23, colour: ink, align: 'center' });
  const paint = [box({ ...cap, y: cap.y + 1 }, '#898a8d', 5), box(cap, key.fill ?? colour.white, 5), face];
  const traits = key.kind ? 'KeyboardKey, Button' : undefined;
  return { kind: key.kind ?? 'Key', rect, id: key.id, label: key.label, traits, paint, onTap: key.press };
}

function rowViews(keys: Key[], row: Rect): View[] {
  const unit = row.width / 10;
  let x = row.x + (row.width - keys.reduce((sum, key) => sum + key.span * unit, 0)) / 2;
  return keys.map((key) => {
    const rect = at(x, row.y, key.span * unit, row.height);
    x += rect.width;
    return keyView(key, rect);
  });
}

export function keyboardView(ui: Ui, field: Field): View {
  const { phone, safe, window } = ui;
  const top = keyboardTop(ui);
  const rect = at(0, top, window.width, window.height - top);
  const keys = at(safe.x, top + BAR_ABOVE_KEYS, safe.width, phone.landscape ? 152 : 216);
  const rowHeight = keys.height / 4;
  const rows = field.keypad ? keypadRows(phone.entry) : typingRows(ui, field);
  const children = rows.flatMap((row, index) =>
    rowViews(row, at(keys.x, keys.y + index * rowHeight, keys.width, rowHeight)),
  );
  const corner = (words: string, name: GlyphName, x: number): View => {
    const slot = at(x, bottom(keys) + 6, 68, 50);
    return { kind: 'Button', rect: slot, label: words, paint: [glyph(centred(slot, 27), name, '#50555c', 1.5)] };
  };
  const corners = phone.landscape
    ? []
    : [corner('Next keyboard', 'globe', 8), corner('Dictate', 'microphone', window.width - 76)];
  return {
    kind: 'Other',
    rect,
    blocks: 'view',
    paint: [box(rect, '#d1d4db')],
    children: [{ kind: 'Keyboard', rect: keys, children }, ...corners],
  };
}
