import type { Ui } from '../model/phone.ts';
import type { GlyphName } from '../picture/glyphs.ts';
import { box, glyph, text } from '../picture/shapes.ts';
import { hairline, label, textButton } from './elements.ts';
import { at, bottom, centred, clamp, inset, leading, type Rect, trailing } from './geometry.ts';
import { keyboardTop } from './keyboard.ts';
import { textWidth } from './text-metrics.ts';
import { colour } from './theme.ts';
import type { Drag, View } from './view.ts';

const BAR_HEIGHT = 44;
const LARGE_TITLE_HEIGHT = 52;
const TAB_BAR_HEIGHT = 49;

/** A slice of a scrolling page, which learns its place once the slices above it are measured. */
export interface Block {
  height: number;
  place: (rect: Rect) => View[];
}

export interface BarButton {
  label: string;
  onTap: () => void;
}

export interface PageSpec {
  title: string;
  large?: boolean;
  /** The title of the screen behind, for the back button. */
  back?: string;
  action?: BarButton;
  background?: string;
  kind?: 'Table' | 'ScrollView' | 'CollectionView';
  blocks: Block[];
  /** Lies over the bottom of the page. The content can scroll clear of it. */
  footer?: View;
  /** Starts at the end, as a conversation does. */
  fromEnd?: boolean;
}

export interface Tab extends BarButton {
  glyph: GlyphName;
}

export function gap(height: number): Block {
  return { height, place: () => [] };
}

export function totalHeight(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.height, 0);
}

export function stack(blocks: Block[], { x, y, width }: Rect): View[] {
  let top = y;
  return blocks.flatMap(({ height, place }) => {
    top += height;
    return place(at(x, top - height, width, height));
  });
}

function backButton({ phone }: Ui, row: Rect, title: string): View {
  const rect = leading(row, Math.min(110, textWidth(title, 17) + 32), BAR_HEIGHT, 0);
  const paint = [
    glyph(leading(rect, 22, 22, 5), 'back', colour.blue, 2.7),
    text(leading(rect, rect.width - 27, 22, 27), title, { colour: colour.blue }),
  ];
  return { kind: 'Button', rect, label: title, paint, onTap: () => phone.pop() };
}

function navigationBar(ui: Ui, spec: PageSpec, scrolled: number): View {
  const { safe, window } = ui;
  const largeHeight = spec.large ? LARGE_TITLE_HEIGHT : 0;
  const row = at(safe.x, safe.y, safe.width, BAR_HEIGHT);
  const rect = at(0, safe.y, window.width, BAR_HEIGHT + Math.max(0, largeHeight - scrolled));
  const backing = at(0, 0, window.width, bottom(rect));
  const children = [
    largeHeight - scrolled > 12
      ? label(at(safe.x + 16, bottom(rect) - 50, safe.width - 32, 42), spec.title, { size: 34, weight: 700 })
      : label(inset(row, 100, 0), spec.title, { weight: 600, align: 'center' }),
  ];
  if (spec.back) children.unshift(backButton(ui, row, spec.back));
  if (spec.action) {
    const { label: words, onTap } = spec.action;
    children.push(textButton(trailing(row, textWidth(words, 17) + 16, BAR_HEIGHT, 8), words, onTap));
  }
  return {
    rect: backing,
    raised: true,
    blocks: 'view',
    paint:
      scrolled > largeHeight || spec.fromEnd
        ? [box(backing, colour.bar), hairline(0, bottom(rect) - 0.67, window.width)]
        : [box(backing, spec.background ?? colour.grouped)],
    children: [{ kind: 'NavigationBar', rect, id: spec.title, children }],
  };
}

/** A navigation bar over content that scrolls beneath it. */
export function page(ui: Ui, spec: PageSpec): View[] {
  const { phone, safe, scroll, window } = ui;
  const top = safe.y + BAR_HEIGHT + (spec.large ? LARGE_TITLE_HEIGHT : 0);
  const floor = Math.min(bottom(safe), keyboardTop(ui), spec.footer?.rect.y ?? window.height);
  const range = Math.max(0, top + totalHeight(spec.blocks) + 12 - floor);
  const position = clamp(scroll.position, 0, range);
  const scrolled = spec.fromEnd ? range - position : position;
  const onDrag = ({ dy, sideways }: Drag): boolean => {
    if (sideways) return false;
    phone.glide(scroll, clamp(Math.min(scroll.target, range) + (spec.fromEnd ? dy : -dy), 0, range));
    phone.entry.blur();
    return true;
  };
  const content: View = {
    kind: spec.kind ?? 'Table',
    rect: window,
    clips: true,
    glide: scroll,
    paint: [box(window, spec.background ?? colour.grouped)],
    children: stack(spec.blocks, { ...safe, y: top - scrolled }),
    onDrag,
    onTap: () => phone.entry.blur(),
  };
  const body: View = { kind: 'Other', rect: window, children: spec.footer ? [content, spec.footer] : [content] };
  return [navigationBar(ui, spec, scrolled), body];
}

export function tabBar({ safe, window }: Ui, tabs: Tab[], selected: string): View {
  const top = bottom(safe) - TAB_BAR_HEIGHT;
  const rect = at(0, top, window.width, window.height - top);
  const width = safe.width / tabs.length;
  const children = tabs.map((tab, index): View => {
    const slot = at(safe.x + index * width, top + 1, width, TAB_BAR_HEIGHT - 1);
    const current = tab.label === selected;
    const tint = current ? colour.blue : colour.grey;
    const paint = [
      glyph({ ...centred(slot, 25), y: top + 7 }, tab.glyph, tint),
      text(at(slot.x, top + 34, width, 13), tab.label, { size: 11, weight: 500, colour: tint, align: 'center' }),
    ];
    return { kind: 'Button', rect: slot, label: tab.label, ...selection(current), paint, onTap: tab.onTap };
  });
  const paint = [box(rect, colour.bar), hairline(0, top, window.width)];
  return { kind: 'TabBar', rect, label: 'Tab Bar', blocks: 'view', paint, children };
}

/** How iOS reports a selected button. */
export function selection(selected: boolean): Pick<View, 'value' | 'traits'> {
  return selected ? { value: '1', traits: 'Selected, Button' } : {};
}
