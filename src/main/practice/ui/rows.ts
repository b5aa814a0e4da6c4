import type { Icon } from '../model/app.ts';
import type { Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import { box, glyph, type TextStyle } from '../picture/shapes.ts';
import {
  decoration,
  fieldView,
  filledButton,
  hairline,
  iconShapes,
  label,
  paragraph,
  paragraphHeight,
} from './elements.ts';
import { at, bottom, inset, leading, type Rect, trailing } from './geometry.ts';
import { type Block, gap, stack, totalHeight } from './page.ts';
import { textWidth } from './text-metrics.ts';
import { colour } from './theme.ts';
import type { View } from './view.ts';

export const ROW_HEIGHT = 44;
const NOTE: TextStyle = { size: 13, colour: '#6d6d72' };

export interface Row extends Block {
  /** Where the separator beneath it starts. */
  indent?: number;
}

export interface RowSpec {
  title: string;
  id?: string;
  icon?: Icon;
  detail?: string;
  detailId?: string;
  /** Makes it an action in that colour, with no chevron. */
  tint?: string;
  checked?: boolean;
  disabled?: boolean;
  onTap?: () => void;
}

function chevron(row: Rect): View {
  const rect = trailing(row, 15, 15, 13);
  return { kind: 'Image', id: 'chevron.forward', rect, paint: [glyph(rect, 'forward', colour.faint, 3.2)] };
}

export function cell(rect: Rect, spec: RowSpec): View & { children: View[] } {
  const { title, icon, detail, disabled, onTap } = spec;
  const indent = icon ? 59 : 16;
  const leadsOn = onTap !== undefined && !spec.tint && spec.checked === undefined;
  const tint = disabled ? colour.faint : spec.tint;
  const titleArea = leading(rect, rect.width - indent - 30, 22, indent);
  const children: View[] = [{ ...label(titleArea, title, { colour: tint }), disabled }];
  if (icon) {
    const square = leading(rect, 29, 29);
    children.unshift({ kind: 'Image', rect: square, paint: iconShapes(square, icon) });
  }
  if (detail) {
    const margin = leadsOn ? 34 : 16;
    const area = trailing(rect, rect.width - indent - textWidth(title, 17) - margin - 12, 22, margin);
    children.push(label(area, detail, { colour: colour.secondary, align: 'right' }, spec.detailId));
  }
  if (leadsOn) children.push(chevron(rect));
  if (spec.checked) children.push(decoration(rect, glyph(trailing(rect, 19, 19), 'check', colour.blue, 2.8)));
  const traits = spec.checked ? 'Selected' : undefined;
  return { kind: 'Cell', rect, id: spec.id, label: title, value: detail, traits, disabled, onTap, children };
}

export function row(spec: RowSpec): Row {
  return { height: ROW_HEIGHT, indent: spec.icon ? 59 : 16, place: (rect) => [cell(rect, spec)] };
}

export function fieldRow(ui: Ui, field: Field, accessory?: (rect: Rect) => View): Row {
  const height = field.kind === 'TextView' ? 200 : ROW_HEIGHT;
  const place = (rect: Rect): View[] => {
    const frame = inset(rect, 16, field.kind === 'TextView' ? 12 : 5);
    if (!accessory) return [{ kind: 'Cell', rect, children: [fieldView(ui, field, frame)] }];
    const input = fieldView(ui, field, { ...frame, width: frame.width - 60 });
    return [{ kind: 'Cell', rect, children: [input, accessory(trailing(rect, 60, 36, 8))] }];
  };
  return { height, place };
}

/** Small print between groups. */
export function note({ safe }: Ui, words: string, style: TextStyle = {}, id?: string): Block {
  const merged = { ...NOTE, ...style };
  return {
    height: paragraphHeight(words, safe.width - 64, merged) + 14,
    place: (rect) => [{ ...paragraph(inset(rect, 32, 7), words, merged), id }],
  };
}

/** An inset, rounded group of rows, with room above it for a heading. */
export function group(rows: Row[], heading?: string): Block {
  const space = heading ? 42 : 20;
  const separated = rows.map(({ height, place, indent = 16 }, index): Block => {
    const line = (rect: Rect): View =>
      decoration(rect, hairline(rect.x + indent, bottom(rect) - 0.67, rect.width - indent));
    return { height, place: (rect) => (index < rows.length - 1 ? [...place(rect), line(rect)] : place(rect)) };
  });
  const place = (rect: Rect): View[] => {
    const card = at(rect.x + 16, rect.y + space, rect.width - 32, rect.height - space);
    const views = [decoration(card, box(card, colour.white, 10)), ...stack(separated, card)];
    if (!heading) return views;
    const title = label(at(card.x + 16, card.y - 24, card.width - 32, 18), heading.toUpperCase(), NOTE);
    return [{ ...title, traits: 'Header' }, ...views];
  };
  return rows.length > 0 ? { height: space + totalHeight(rows), place } : gap(0);
}

export function searchBar(ui: Ui, id: string, placeholder: string = 'Search'): Block {
  const field: Field = { id, kind: 'SearchField', label: placeholder, placeholder, returnKey: 'search' };
  const place = (slot: Rect): View[] => {
    const rect = at(slot.x + 16, slot.y + 1, slot.width - 32, 36);
    return [
      decoration(rect, box(rect, colour.fill, 10), glyph(leading(rect, 17, 17, 9), 'search', colour.secondary, 2.4)),
      fieldView(ui, field, rect, leading(rect, rect.width - 44, 22, 32)),
    ];
  };
  return { height: 38, place };
}

export function buttonBlock(words: string, id: string, onTap: () => void, fill?: string): Block {
  const place = ({ x, y, width }: Rect): View[] => [
    { ...filledButton(at(x + 16, y + 16, width - 32, 50), words, onTap, fill), id },
  ];
  return { height: 66, place };
}
