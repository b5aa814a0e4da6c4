import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { bottom, centre, isEmpty, type Rect, right } from '../ui/geometry.ts';
import { colour } from '../ui/theme.ts';
import { font } from './fonts.ts';
import { GLYPHS, type Glyph } from './glyphs.ts';
import { quickPng } from './png.ts';
import type { BoxShape, GlyphShape, GroupShape, Picture, Shape, TextShape } from './shapes.ts';

const JPEG_QUALITY = 88;
const LONGEST_LINE = 200;
// Layout only estimates widths, so text that is slightly too long is squeezed, not cut.
const SQUEEZE = 1.08;

// A canvas is megabytes that V8 does not know of, and so is slow to free. One for stills and one for frames are reused.
const CANVASES_KEPT = 2;
let canvases: Canvas[] = [];

function canvasOf(width: number, height: number): Canvas {
  const canvas = canvases.find((one) => one.width === width && one.height === height) ?? createCanvas(width, height);
  canvases = [canvas, ...canvases.filter((one) => one !== canvas)].slice(0, CANVASES_KEPT);
  return canvas;
}

function trace(context: SKRSContext2D, rect: Rect, radius: number): void {
  context.beginPath();
  context.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
}

function paintBox(context: SKRSContext2D, { rect, fill, radius, outline }: BoxShape): void {
  if (isEmpty(rect)) return;
  if (typeof fill === 'string') context.fillStyle = fill;
  else {
    const gradient = context.createLinearGradient(0, rect.y, 0, bottom(rect));
    for (const [index, stop] of fill.entries()) gradient.addColorStop(index / (fill.length - 1), stop);
    context.fillStyle = gradient;
  }
  trace(context, rect, radius);
  context.fill();
  if (!outline) return;
  context.strokeStyle = outline;
  context.lineWidth = 1;
  context.stroke();
}

function fitted(context: SKRSContext2D, { text, rect, editing }: TextShape): string {
  // The native canvas refuses strings that hold a NUL.
  const line = (editing ? text.slice(-LONGEST_LINE) : text.slice(0, LONGEST_LINE)).replace(/\p{Cc}/gu, ' ');
  if (context.measureText(line).width <= rect.width * SQUEEZE) return line;
  const characters = [...line];
  const shortened = (): string => (editing ? characters.join('') : `${characters.join('').trimEnd()}…`);
  while (characters.length > 0 && context.measureText(shortened()).width > rect.width) {
    if (editing) characters.shift();
    else characters.pop();
  }
  return shortened();
}

function paintText(context: SKRSContext2D, shape: TextShape): void {
  const { rect, size = 17, weight = 400, align = 'left' } = shape;
  if (isEmpty(rect)) return;
  context.font = font(size, weight);
  context.fillStyle = shape.colour ?? colour.text;
  const line = fitted(context, shape);
  const width = line ? Math.min(context.measureText(line).width, rect.width) : 0;
  const x = { left: rect.x, center: centre(rect).x - width / 2, right: right(rect) - width }[align];
  const middle = centre(rect).y;
  if (line) context.fillText(line, x, middle + size * 0.345, rect.width);
  if (!shape.caret) return;
  context.fillStyle = colour.blue;
  context.fillRect(shape.caret === 'end' ? x + width : x - 1, middle - size * 0.62, 2, size * 1.24);
}

function paintGlyph(context: SKRSContext2D, shape: GlyphShape): void {
  const { fill, stroke }: Glyph = GLYPHS[shape.name];
  context.translate(shape.rect.x, shape.rect.y);
  context.scale(shape.rect.width / 24, shape.rect.height / 24);
  context.fillStyle = shape.colour;
  context.strokeStyle = shape.colour;
  context.lineWidth = shape.thickness;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  if (fill) context.fill(new Path2D(fill), 'evenodd');
  if (stroke) context.stroke(new Path2D(stroke));
}

function paintGroup(context: SKRSContext2D, { shapes, clip, radius = 0, shiftX = 0, zoom = 1 }: GroupShape): void {
  context.translate(shiftX, 0);
  if (clip) {
    const { x, y } = centre(clip);
    context.transform(zoom, 0, 0, zoom, x * (1 - zoom), y * (1 - zoom));
    trace(context, clip, radius);
    context.clip();
  }
  paintAll(context, shapes);
}

function paintAll(context: SKRSContext2D, shapes: Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if (shape.shape === 'box') paintBox(context, shape);
    else if (shape.shape === 'text') paintText(context, shape);
    else if (shape.shape === 'glyph') paintGlyph(context, shape);
    else paintGroup(context, shape);
    context.restore();
  }
}

function resampled(source: Canvas, share: number): Canvas {
  const [width, height] = [Math.round(source.width * share), Math.round(source.height * share)];
  const smaller = canvasOf(width, height);
  const context = smaller.getContext('2d');
  context.reset();
  context.drawImage(source, 0, 0, width, height);
  return smaller;
}

export function paint({ size, shapes, scale, resample, format, sideways }: Picture): Buffer {
  const pixels = (points: number): number => Math.max(1, Math.round(points * scale));
  const width = pixels(sideways ? size.height : size.width);
  const height = pixels(sideways ? size.width : size.height);
  const canvas = canvasOf(width, height);
  const context = canvas.getContext('2d');
  context.reset();
  context.fillRect(0, 0, width, height);
  if (sideways) context.transform(0, 1, -1, 0, width, 0);
  context.scale(scale, scale);
  paintAll(context, shapes);
  const drawn = Math.round(width * resample) < width ? resampled(canvas, resample) : canvas;
  return format === 'png' ? quickPng(drawn) : drawn.encodeSync('jpeg', JPEG_QUALITY);
}
