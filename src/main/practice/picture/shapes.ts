import type { Rect, Size } from '../ui/geometry.ts';
import type { GlyphName } from './glyphs.ts';

/** One colour, or the stops of a gradient from top to bottom. */
export type Fill = string | readonly string[];

export interface TextStyle {
  size?: number;
  weight?: 400 | 500 | 600 | 700;
  colour?: string;
  align?: 'left' | 'center' | 'right';
}

export interface BoxShape {
  shape: 'box';
  rect: Rect;
  fill: Fill;
  radius: number;
  outline?: string;
}

export interface TextShape extends TextStyle {
  shape: 'text';
  rect: Rect;
  text: string;
  /** Text being edited overflows at its start, so that the end stays in view. */
  editing?: boolean;
  caret?: 'start' | 'end';
}

export interface GlyphShape {
  shape: 'glyph';
  rect: Rect;
  name: GlyphName;
  colour: string;
  thickness: number;
}

export interface GroupShape {
  shape: 'group';
  shapes: Shape[];
  clip?: Rect;
  radius?: number;
  shiftX?: number;
  /** About the centre of the clip. */
  zoom?: number;
}

/** Plain data, so that it can cross to the drawing thread and be compared with the last frame's. */
export type Shape = BoxShape | TextShape | GlyphShape | GroupShape;

export interface Picture {
  size: Size;
  shapes: Shape[];
  scale: number;
  /** Below 1, the drawn pixels are then resampled to this share, as the stream's are. */
  resample: number;
  format: 'png' | 'jpeg';
  /** Stores a landscape screen as portrait pixels. */
  sideways: boolean;
}

export function box(rect: Rect, fill: Fill, radius: number = 0, outline?: string): BoxShape {
  return { shape: 'box', rect, fill, radius, outline };
}

export function disc(rect: Rect, fill: Fill): BoxShape {
  return box(rect, fill, rect.height / 2);
}

export function text(rect: Rect, content: string, style: TextStyle = {}): TextShape {
  return { shape: 'text', rect, text: content, ...style };
}

export function glyph(rect: Rect, name: GlyphName, colour: string, thickness: number = 2): GlyphShape {
  return { shape: 'glyph', rect, name, colour, thickness };
}

export function clipped(clip: Rect, shapes: Shape[], radius: number = 0): GroupShape {
  return { shape: 'group', shapes, clip, radius };
}
