import type { Icon } from '../model/app.ts';
import type { Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import type { GlyphName } from '../picture/glyphs.ts';
import { box, disc, type Fill, glyph, type Shape, type TextStyle, text } from '../picture/shapes.ts';
import { at, centred, type Rect, right } from './geometry.ts';
import { lineHeight, textWidth, wrap } from './text-metrics.ts';
import { colour } from './theme.ts';
import type { View } from './view.ts';

const CARET_BLINK_MS = 500;

/** One line of text, placed within `area`. Its element is only as large as the words. */
export function label(area: Rect, words: string, style: TextStyle = {}, id?: string): View {
  const { size = 17, weight, align = 'left' } = style;
  const tight = centred(area, Math.min(area.width, textWidth(words, size, weight)), lineHeight(size));
  const x = { left: area.x, center: tight.x, right: right(area) - tight.width }[align];
  return { kind: 'StaticText', rect: { ...tight, x }, id, label: words, paint: [text(area, words, style)] };
}

function lineShapes(area: Rect, lines: string[], style: TextStyle): ReturnType<typeof text>[] {
  const height = lineHeight(style.size ?? 17);
  return lines.map((line, index) => text(at(area.x, area.y + index * height, area.width, height), line, style));
}

export function paragraphHeight(words: string, width: number, { size = 17, weight }: TextStyle = {}): number {
  return wrap(words, size, width, weight).length * lineHeight(size);
}

/** Wrapped text, cut short where `area` ends. */
export function paragraph(area: Rect, words: string, style: TextStyle = {}): View {
  const { size = 17, weight } = style;
  const lines = wrap(words, size, area.width, weight);
  const room = Math.max(1, Math.floor(area.height / lineHeight(size)));
  const shown = lines.length > room ? [...lines.slice(0, room - 1), lines.slice(room - 1).join(' ')] : lines;
  return { kind: 'StaticText', rect: area, label: words, paint: lineShapes(area, shown, style) };
}

export function decoration(rect: Rect, ...paint: Shape[]): View {
  return { rect, paint };
}

export function hairline(x: number, y: number, width: number): Shape {
  return box(at(x, y, width, 0.67), colour.separator);
}

export function textButton(rect: Rect, words: string, onTap: () => void, style: TextStyle = {}): View {
  const children = [label(rect, words, { colour: colour.blue, align: 'center', ...style })];
  return { kind: 'Button', rect, label: words, onTap, children };
}

export function filledButton(rect: Rect, words: string, onTap: () => void, fill: Fill = colour.blue): View {
  const style: TextStyle = { colour: colour.white, weight: 600, size: rect.height < 40 ? 15 : 17 };
  return {
    ...textButton(rect, words, onTap, style),
    paint: [box(rect, fill, rect.height < 40 ? rect.height / 2 : 13)],
  };
}

export function glyphButton(rect: Rect, words: string, name: GlyphName, tint: string, onTap: () => void): View {
  return { kind: 'Button', rect, label: words, onTap, paint: [glyph(centred(rect, 24), name, tint, 1.8)] };
}

export function iconShapes(rect: Rect, icon: Icon): Shape[] {
  return [box(rect, icon.fill, rect.width * 0.235), glyph(centred(rect, rect.width * 0.66), icon.glyph, colour.white)];
}

export function avatar(rect: Rect, name: string, fill: Fill = ['#a7acb9', '#858994']): View {
  const style: TextStyle = { size: rect.height * 0.46, weight: 600, colour: colour.white, align: 'center' };
  return decoration(rect, disc(rect, fill), text(rect, name.slice(0, 1), style));
}

/** A landscape made of a sky, a sun and hills. */
export function photo(rect: Rect, sky: Fill, radius: number = 0): Shape {
  const { x, y, width, height } = rect;
  const shapes = [
    box(rect, sky),
    disc(at(x + width * 0.16, y + height * 0.16, height * 0.2, height * 0.2), '#ffffffd0'),
    glyph(at(x - width * 0.1, y + height * 0.05, width * 1.3, height * 0.95), 'hills', '#1b1b4b30'),
    glyph(at(x - width * 0.35, y + height * 0.42, width * 1.5, height * 0.58), 'hills', '#14143c70'),
  ];
  return { shape: 'group', clip: rect, radius, shapes };
}

/** A text field. The words are drawn in `area`, which is the whole of it unless it has padding. */
export function fieldView({ phone }: Ui, field: Field, rect: Rect, area: Rect = rect): View {
  const typed = phone.entry.value(field.id);
  const shown = field.kind === 'SecureTextField' ? '•'.repeat([...typed].length) : typed;
  const editing = phone.entry.focused?.id === field.id;
  const blinkedOff = phone.liveliness.caret !== false && Math.floor(performance.now() / CARET_BLINK_MS) % 2 === 1;
  const words = shown || field.placeholder || '';
  const hint = field.kind === 'SearchField' ? colour.secondary : '#b4b4b9';
  const style: TextStyle = { colour: shown ? colour.text : hint };
  const lines =
    field.kind === 'TextView'
      ? lineShapes(
          area,
          wrap(words.slice(-2000), 17, area.width).slice(-Math.floor(area.height / lineHeight(17))),
          style,
        )
      : [text(area, words, style)];
  const last = lines.at(-1);
  if (last && editing) Object.assign(last, { editing, caret: blinkedOff ? undefined : shown ? 'end' : 'start' });
  return {
    kind: field.kind,
    rect,
    id: field.id,
    label: field.label ?? (field.kind.endsWith('TextField') ? '' : undefined),
    value: words || undefined,
    placeholder: field.placeholder,
    field,
    paint: lines,
  };
}
