import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { Rect, Size } from '../../preload/contract/geometry.ts';
import { POINTS_PER_PIXEL, type Thumbnail } from './thumbnail.ts';

/** A decoded image, upright, and the screen that it shows. */
export interface Picture {
  image: Image;
  screen: Size;
}

export interface GrayImage extends Size {
  gray: Uint8Array;
}

const FORMATS = [
  { start: Buffer.from('ffd8', 'hex'), end: Buffer.from('ffd9', 'hex') },
  { start: Buffer.from('89504e47', 'hex'), end: Buffer.from('IEND') },
];

export async function decodePicture(bytes: Uint8Array, screen: Size): Promise<Picture> {
  if (!(screen.width >= 1 && screen.height >= 1)) throw new Error('The size of the screen is not known.');
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = FORMATS.find(({ start }) => buffer.subarray(0, start.length).equals(start));
  if (!format) throw new Error('The picture cannot be read: it is neither a JPEG nor a PNG.');
  // The decoder would fill in the missing part, which would pass for a changed screen.
  if (!buffer.includes(format.end)) throw new Error('The picture cannot be read: it is cut short.');
  // Decoding applies the EXIF rotation.
  const image = await loadImage(buffer).catch((error: Error): never => {
    throw new Error(`The picture cannot be read: ${error.message}.`);
  });
  return { image, screen };
}

/** Draws `area` of the screen at `scale` pixels per point, with the masks painted over it. */
export function drawArea({ image, screen }: Picture, area: Rect, scale: number, masks: Rect[] = []): Canvas {
  // Stretched over a screen that has turned since, the picture would slip out from under its masks.
  if (masks.length > 0 && image.width > image.height !== screen.width > screen.height) {
    throw new Error('The picture cannot be masked: it and the screen are turned different ways.');
  }
  const pixels = (points: number): number => Math.max(1, Math.round(points * scale));
  const canvas = createCanvas(pixels(area.width), pixels(area.height));
  const context = canvas.getContext('2d');
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -area.x * scale, -area.y * scale, pixels(screen.width), pixels(screen.height));
  for (const mask of masks) {
    // Whole pixels and one more, because scaling smears ink past the edge.
    const left = Math.floor((mask.x - area.x) * scale) - 1;
    const top = Math.floor((mask.y - area.y) * scale) - 1;
    context.fillRect(left, top, Math.ceil(mask.width * scale) + 3, Math.ceil(mask.height * scale) + 3);
  }
  return canvas;
}

export function wholeScreen({ screen }: Picture): Rect {
  return { x: 0, y: 0, width: screen.width, height: screen.height };
}

export function grayOf(canvas: Canvas): GrayImage {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const gray = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < gray.length; pixel++, at += 4) {
    gray[pixel] = (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;
  }
  return { width, height, gray };
}

export function thumbnailOf(picture: Picture): Thumbnail {
  return grayOf(drawArea(picture, wholeScreen(picture), 1 / POINTS_PER_PIXEL));
}
