import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import type { Rect, Size } from '../src/preload/contract/geometry.ts';

// Screens drawn for the tests of OCR and masking.

export const PORTRAIT: Size = { width: 390, height: 844 };
export const LANDSCAPE: Size = { width: 844, height: 390 };

export type Shape =
  | { box: Rect; colour: string; radius?: number }
  | { text: string; x: number; baseline: number; colour?: string; size?: number; isBold?: boolean };

export interface Capture {
  screen?: Size;
  scale?: number;
  background?: string;
  /** JPEG quality; WDA streams at 25. Without it the capture is a PNG. */
  quality?: number;
  /** Stores the pixels on their side, with an EXIF tag that says so. */
  isSideways?: boolean;
}

/** An APP1 segment with one entry: orientation 6, turn clockwise to view. */
const TURN_CLOCKWISE = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

for (const weight of [400, 700]) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Test${weight}`);
}

export function capture(shapes: Shape[], options: Capture = {}): Buffer {
  const { screen = PORTRAIT, scale = 3, background = 'white', quality, isSideways } = options;
  const [width, height] = [Math.round(screen.width * scale), Math.round(screen.height * scale)];
  const canvas = isSideways ? createCanvas(height, width) : createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (isSideways) context.transform(0, -1, 1, 0, 0, width);
  context.scale(scale, scale);
  for (const shape of shapes) {
    context.fillStyle = shape.colour ?? 'black';
    if ('box' in shape) {
      context.beginPath();
      context.roundRect(shape.box.x, shape.box.y, shape.box.width, shape.box.height, shape.radius ?? 0);
      context.fill();
    } else {
      context.font = `${shape.size ?? 15}px Test${shape.isBold ? 700 : 400}`;
      context.fillText(shape.text, shape.x, shape.baseline);
    }
  }
  if (quality === undefined) return canvas.encodeSync('png');
  const jpeg = canvas.encodeSync('jpeg', quality);
  return isSideways ? Buffer.concat([jpeg.subarray(0, 2), TURN_CLOCKWISE, jpeg.subarray(2)]) : jpeg;
}

export function box(x: number, y: number, width: number, height: number, colour: string, radius = 0): Shape {
  return { box: { x, y, width, height }, colour, radius };
}

/** The red, green and blue values of every pixel in `area`. */
export async function channelsIn(image: Uint8Array, area: Rect): Promise<number[]> {
  const context = createCanvas(area.width, area.height).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(image)), -area.x, -area.y);
  return [...context.getImageData(0, 0, area.width, area.height).data].filter((_, at) => at % 4 !== 3);
}
