/** An upright grey copy of the screen, small enough to compare on every frame. */
export interface Thumbnail {
  width: number;
  height: number;
  gray: Uint8Array;
}

export const POINTS_PER_PIXEL = 2;

// All in thumbnail pixels.
const STATUS_BAR_HEIGHT = 25;
const SCROLL_BAR_WIDTH = 4;
const HOME_INDICATOR = { height: 8, halfWidth: 40, landscapeHalfWidth: 62 };
/** A 6 by 44 pt sliver, and the pixel that it may straddle. */
const CARET = { width: 4, height: 23, leastHeight: 7 };

/** JPEG noise at the stream's quality stays below this many grey levels; a stroke of text does not. */
const NOISE_LEVEL = 24;
/** A dimming or a pale highlight is fainter than noise, but noise never covers this many pixels in a row. */
const FAINT = { level: 10, run: 20 };
/** A navigation bar's place, above any alert of ordinary height. */
const TOP_BAR = { from: STATUS_BAR_HEIGHT, to: 50 };
/** Behind an alert white is at most 204, and black stays black. */
const UNDIMMED = { leastWhite: 220, mostBlack: 40 };

function isSystemChrome({ width, height }: Thumbnail, x: number, y: number): boolean {
  const isPortrait = height > width;
  if ((isPortrait && y < STATUS_BAR_HEIGHT) || x >= width - SCROLL_BAR_WIDTH) return true;
  const halfWidth = isPortrait ? HOME_INDICATOR.halfWidth : HOME_INDICATOR.landscapeHalfWidth;
  return y >= height - HOME_INDICATOR.height && Math.abs(x - width / 2) <= halfWidth;
}

/** Whether a person would call them one screen. With `caret`, one blinking sliver is no change either. */
export function looksSame(a: Thumbnail, b: Thumbnail, { caret }: { caret: boolean }): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const changed: number[] = [];
  for (let y = 0; y < a.height; y++) {
    let faintRun = 0;
    for (let x = 0; x < a.width; x++) {
      const at = y * a.width + x;
      const difference = Math.abs((a.gray[at] ?? 0) - (b.gray[at] ?? 0));
      faintRun = difference >= FAINT.level && !isSystemChrome(a, x, y) ? faintRun + 1 : 0;
      if (faintRun > 0 && difference > NOISE_LEVEL) changed.push(at);
      if (faintRun >= FAINT.run || changed.length > CARET.width * CARET.height) return false;
    }
  }
  return changed.length === 0 || (caret && isCaret(a, b, changed));
}

/** A small digit fits in the sliver too, but a caret is one upright stroke that comes or goes as a whole. */
function isCaret(a: Thumbnail, b: Thumbnail, changed: number[]): boolean {
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  if (spanOf(changed.map((at) => at % a.width)) > CARET.width) return false;
  if (spanOf(changed.map((at) => Math.floor(at / a.width))) > CARET.height) return false;

  const differenceAt = (at: number): number => (a.gray[at] ?? 0) - (b.gray[at] ?? 0);
  const peak = changed.reduce((best, at) => (Math.abs(differenceAt(at)) > Math.abs(differenceAt(best)) ? at : best));
  const shareOfPeak = (at: number): number => differenceAt(at) / differenceAt(peak);
  let length = 1;
  for (const step of [-a.width, a.width]) {
    for (let at = peak + step; shareOfPeak(at) >= 1 / 3; at += step) length++;
  }
  return length >= CARET.leastHeight && changed.every((at) => shareOfPeak(at) > 0);
}

/** One flat colour, as a protected app captures. Such a frame proves nothing about change. */
export function isBlank(thumbnail: Thumbnail): boolean {
  let darkest = 255;
  let lightest = 0;
  for (let y = 0; y < thumbnail.height; y++) {
    for (let x = 0; x < thumbnail.width; x++) {
      if (isSystemChrome(thumbnail, x, y)) continue;
      const level = thumbnail.gray[y * thumbnail.width + x] ?? 0;
      darkest = Math.min(darkest, level);
      lightest = Math.max(lightest, level);
      if (lightest - darkest >= FAINT.level) return false;
    }
  }
  return true;
}

/** Whether the picture proves that nothing dims the screen, as every alert does. One with no white at its top cannot. */
export function isUndimmed({ width, height, gray }: Thumbnail): boolean {
  const bar = gray.subarray(TOP_BAR.from * width, TOP_BAR.to * width);
  const isWhite = (level: number): boolean => level >= UNDIMMED.leastWhite;
  // A very tall alert or a banner brings its own white, but never reaches the edge.
  const edge = bar.filter((_, at) => at % width === 0);
  return height > width && bar.some(isWhite) && edge.every((level) => isWhite(level) || level <= UNDIMMED.mostBlack);
}
