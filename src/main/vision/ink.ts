import type { GrayImage } from './picture.ts';

/** In points. Wide enough that text is the lesser part of the window, narrow enough to fit inside a button. */
const WINDOW_RADIUS = 14;
const TILE = 2;
/** Differences from the background below this are JPEG noise or a tint. */
const NOISE_LEVEL = 20;
/** Pale text is darkened to full ink, but nothing fainter than this is. */
const LEAST_CONTRAST = 70;
const LEVELS_PER_BIN = 8;

/**
 * Redraws a screen as dark ink on white. Tesseract picks one threshold and polarity for a page, and so
 * loses the white label of a blue button on a white screen; here each spot is judged against its own background.
 */
export function inkOf({ width, height, gray }: GrayImage, pixelsPerPoint: number): GrayImage {
  const tile = Math.max(1, Math.round(TILE * pixelsPerPoint));
  const columns = Math.ceil(width / tile);
  const rows = Math.ceil(height / tile);
  const samples = Uint8Array.from({ length: columns * rows }, (_, at) => {
    return gray[Math.floor(at / columns) * tile * width + (at % columns) * tile] ?? 0;
  });
  const ink = new Uint8Array(gray.length);
  const radius = WINDOW_RADIUS / TILE;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const counts = new Uint16Array(256 / LEVELS_PER_BIN);
      for (let y = Math.max(0, row - radius); y <= Math.min(rows - 1, row + radius); y++)
        for (let x = Math.max(0, column - radius); x <= Math.min(columns - 1, column + radius); x++)
          counts[(samples[y * columns + x] ?? 0) >> 3]!++;
      const background = counts.indexOf(Math.max(...counts)) * 8 + 4;
      for (let y = row * tile; y < Math.min(height, (row + 1) * tile); y++)
        for (let x = column * tile; x < Math.min(width, (column + 1) * tile); x++)
          ink[y * width + x] =
            255 -
            Math.min(
              255,
              (Math.max(0, Math.abs((gray[y * width + x] ?? 0) - background) - NOISE_LEVEL) * 150) / LEAST_CONTRAST,
            );
    }
  }
  return { width, height, gray: ink };
}
