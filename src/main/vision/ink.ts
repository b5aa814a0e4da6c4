import type { GrayImage } from './picture.ts';

/** Neighbours this close in grey level belong to one surface, which may be a gradient. */
const SMOOTH_STEP = 5;
/** In square points. A wide surface this large is a button; only a huge letter is larger, and letters are tall. */
const SMALLEST_BUTTON = 350;
const LARGEST_LETTER = 2500;
/** Ink fainter than this is JPEG noise or a separator line. */
const NOISE_LEVEL = 16;
/** Pale text is darkened to full ink, but nothing fainter than this is. */
const LEAST_CONTRAST = 70;
/** In points: how far to look for the full strength of a stroke. */
const STROKE_REACH = 6;

/**
 * Redraws a screen as dark ink on white. Tesseract picks one threshold and polarity for a page, and so loses
 * the white label of a blue button on a white screen. Here each mark is measured against the surface it lies on.
 */
export function inkOf(image: GrayImage, pixelsPerPoint: number): GrayImage {
  const { width, height, gray } = image;
  const isSurface = surfacesOf(image, pixelsPerPoint);
  const contrast = new Uint8Array(gray.length);
  for (let rowStart = 0; rowStart < gray.length; rowStart += width) {
    const rowEnd = rowStart + width;
    for (let start = rowStart; start < rowEnd; start++) {
      if (isSurface[start]) continue;
      let end = start;
      while (end < rowEnd && !isSurface[end]) end++;
      // Whatever lies between the levels on either side is the edge of a button, not a mark.
      const left = gray[start > rowStart ? start - 1 : Math.min(end, rowEnd - 1)] ?? 0;
      const right = end < rowEnd ? (gray[end] ?? 0) : left;
      for (; start < end; start++) {
        const level = gray[start] ?? 0;
        contrast[start] = Math.max(0, Math.min(left, right) - level, level - Math.max(left, right));
      }
    }
  }
  return { width, height, gray: atFullStrength({ width, height, gray: contrast }, pixelsPerPoint) };
}

/** Marks the pixels of every smooth region that is too large to be a letter. */
function surfacesOf({ width, gray }: GrayImage, pixelsPerPoint: number): Uint8Array {
  const isSurface = new Uint8Array(gray.length);
  const isSeen = new Uint8Array(gray.length);
  const region = new Int32Array(gray.length);
  let size = 0;
  const join = (pixel: number, level: number): void => {
    if (isSeen[pixel] || Math.abs((gray[pixel] ?? 0) - level) > SMOOTH_STEP) return;
    isSeen[pixel] = 1;
    region[size++] = pixel;
  };
  for (let seed = 0; seed < gray.length; seed++) {
    if (isSeen[seed]) continue;
    size = 0;
    join(seed, gray[seed] ?? 0);
    let [left, right, last] = [width, 0, seed];
    for (let next = 0; next < size; next++) {
      const pixel = region[next] ?? 0;
      const level = gray[pixel] ?? 0;
      const x = pixel % width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      last = Math.max(last, pixel);
      if (x > 0) join(pixel - 1, level);
      if (x < width - 1) join(pixel + 1, level);
      if (pixel >= width) join(pixel - width, level);
      if (pixel + width < gray.length) join(pixel + width, level);
    }
    const isWide = right - left >= (last - seed) / width - 1;
    if (size / pixelsPerPoint ** 2 < (isWide ? SMALLEST_BUTTON : LARGEST_LETTER)) continue;
    for (const pixel of region.subarray(0, size)) isSurface[pixel] = 1;
  }
  return isSurface;
}

/** Scales each stroke by the strongest ink near it, so that grey text survives beside black. */
function atFullStrength({ width, height, gray: contrast }: GrayImage, pixelsPerPoint: number): Uint8Array {
  const tile = Math.ceil(STROKE_REACH * pixelsPerPoint);
  // A border of empty tiles spares the checks at the edges.
  const columns = Math.ceil(width / tile) + 2;
  const tileOf = (pixel: number): number =>
    (Math.floor(pixel / width / tile) + 1) * columns + Math.floor((pixel % width) / tile) + 1;
  const peaks = new Uint8Array(columns * (Math.ceil(height / tile) + 2));
  contrast.forEach((level, pixel) => {
    if (level > NOISE_LEVEL) peaks[tileOf(pixel)] = Math.max(peaks[tileOf(pixel)] ?? 0, level);
  });
  const around = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  const strengths = peaks.map((_, at) => Math.max(LEAST_CONTRAST, ...around.map((step) => peaks[at + step] ?? 0)));
  return contrast.map((level, pixel) =>
    level > NOISE_LEVEL ? 255 - (255 * level) / (strengths[tileOf(pixel)] ?? 255) : 255,
  );
}
