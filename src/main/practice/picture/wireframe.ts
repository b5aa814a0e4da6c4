import type { RecordedNode } from '../types.ts';
import { at, centred, inset, intersection, isEmpty, leading, type Rect, trailing } from '../ui/geometry.ts';
import { lineHeight, textWidth, wrap } from '../ui/text-metrics.ts';
import { colour } from '../ui/theme.ts';
import { box, disc, glyph, type Shape, type TextStyle, text } from './shapes.ts';

const MOST_SHAPES = 4000;
const SMALLEST_TEXT = 9;
const PANELS: Set<string> = new Set(['NavigationBar', 'TabBar', 'Toolbar', 'Keyboard', 'Alert', 'Sheet']);
const FIELDS: Set<string> = new Set(['TextField', 'SecureTextField', 'SearchField', 'TextView']);
const CONTROLS: Set<string> = new Set(['Button', 'Link', 'Key', 'Icon', 'Slider', 'PickerWheel', 'Tab', 'MenuItem']);

function wordsOf(node: RecordedNode): string {
  const words = FIELDS.has(node.kind) ? node.value || node.placeholder : undefined;
  return (words || node.label || node.value || node.name || '').slice(0, 400);
}

/** The largest text that fits the rectangle, wrapped if it is tall enough. */
function caption(rect: Rect, words: string, style: TextStyle, largest: number = 15): Shape[] {
  if (!words || rect.width < 12 || rect.height < 8) return [];
  const room = (size: number): number => Math.max(1, Math.floor(rect.height / lineHeight(size)));
  let size = Math.max(SMALLEST_TEXT, Math.min(largest, Math.floor(rect.height / 1.15)));
  const fits = (size: number): boolean =>
    words.split(' ').every((word) => textWidth(word, size) <= rect.width) &&
    wrap(words, size, rect.width).length <= room(size);
  while (size > SMALLEST_TEXT && !fits(size)) size--;
  const wrapped = fits(size) || words.length > 40 ? wrap(words, size, rect.width) : words.split(' ');
  const lines = [...wrapped.slice(0, room(size) - 1), wrapped.slice(room(size) - 1).join(' ')].filter(Boolean);
  const { y } = centred(rect, rect.width, lines.length * lineHeight(size));
  return lines.map((line, index) =>
    text(at(rect.x, y + index * lineHeight(size), rect.width, lineHeight(size)), line, { ...style, size }),
  );
}

function switchShapes({ rect, value }: RecordedNode): Shape[] {
  const track = trailing(rect, 44, 26, rect.width > 80 ? 20 : 3);
  const on = value === '1';
  return [
    disc(track, on ? colour.green : colour.fill),
    disc((on ? trailing : leading)(track, 22, 22, 2), colour.white),
  ];
}

function outline(node: RecordedNode, words: string): Shape[] {
  const { kind, rect } = node;
  if (PANELS.has(kind)) return [box(rect, colour.grouped, kind === 'Alert' ? 14 : 0, colour.separator)];
  if (kind === 'Switch') return switchShapes(node);
  if (kind === 'StaticText') return caption(inset(rect, -2, 0), words, {}, 30);
  if (kind === 'Cell') return [box(rect, '#ffffff00', 0, colour.fill), ...caption(inset(rect, 16, 2), words, {})];
  if (kind === 'Image') {
    const side = Math.min(32, rect.width * 0.5, rect.height * 0.5);
    return [box(rect, '#8e8e9322', 6), glyph(centred(rect, side), 'hills', colour.faint)];
  }
  if (FIELDS.has(kind)) {
    return [box(rect, colour.white, 6, colour.grey), ...caption(inset(rect, 8, 2), words, { colour: '#55555a' })];
  }
  if (CONTROLS.has(kind)) {
    const tint = node.enabled === false ? colour.grey : colour.blue;
    return [
      box(inset(rect, 1), `${tint}12`, 6, `${tint}66`),
      ...caption(inset(rect, 3, 1), words, { colour: tint, align: 'center' }),
    ];
  }
  const padded = rect.x === 0 && rect.width > 200 ? inset(rect, 16, 0) : rect;
  return node.children.length === 0 && node.label ? caption(padded, words, { colour: colour.secondary }, 13) : [];
}

/** Panels go last: bars come first in a page source, but lie over the content. */
function collect(node: RecordedNode, window: Rect, content: Shape[], panels: Shape[]): boolean {
  const layer = PANELS.has(node.kind) ? panels : content;
  const start = layer.length;
  let saidByChild = false;
  for (const child of node.children) saidByChild = collect(child, window, layer, panels) || saidByChild;
  const shown = node.visible !== false && !isEmpty(intersection(node.rect, window));
  if (!shown || start > MOST_SHAPES) return saidByChild;
  const own = outline(node, saidByChild ? '' : wordsOf(node));
  layer.splice(start, 0, ...own);
  return saidByChild || own.some(({ shape }) => shape === 'text');
}

const drawn: WeakMap<RecordedNode, Shape[]> = new WeakMap();

export function wireframe(root: RecordedNode, window: Rect): Shape[] {
  let shapes = drawn.get(root);
  if (!shapes) {
    const content: Shape[] = [];
    const panels: Shape[] = [];
    collect(root, window, content, panels);
    shapes = [box(window, colour.white), ...content, ...panels];
    drawn.set(root, shapes);
  }
  return shapes;
}
