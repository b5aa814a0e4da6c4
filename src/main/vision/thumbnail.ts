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
const CARET = { width: 4, height: 23 };

/** JPEG noise at the stream's quality stays below this many grey levels; a stroke of text does not. */
const NOISE_LEVEL = 24;
/** A dimming or a pale highlight is fainter than noise, but noise never covers this many pixels in a row. */
const FAINT = { level: 10, run: 20 };

function isSystemChrome({ width, height }: Thumbnail, x: number, y: number): boolean {
  const isPortrait = height > width;
  if ((isPortrait && y < STATUS_BAR_HEIGHT) || x >= width - SCROLL_BAR_WIDTH) return true;
  const halfWidth = isPortrait ? HOME_INDICATOR.halfWidth : HOME_INDICATOR.landscapeHalfWidth;
  return y >= height - HOME_INDICATOR.height && Math.abs(x - width / 2) <= halfWidth;
}

/** Whether a person would call them one screen. With `caret`, one blinking sliver is no change either. */
export function looksSame(a: Thumbnail, b: Thumbnail, { caret }: { caret: boolean }): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  let left = a.width;
  let right = 0;
  let top: number | undefined;
  for (let y = 0; y < a.height; y++) {
    let faintRun = 0;
    for (let x = 0; x < a.width; x++) {
      const at = y * a.width + x;
      const difference = Math.abs((a.gray[at] ?? 0) - (b.gray[at] ?? 0));
      faintRun = difference >= FAINT.level && !isSystemChrome(a, x, y) ? faintRun + 1 : 0;
      if (faintRun >= FAINT.run) return false;
      if (faintRun === 0 || difference <= NOISE_LEVEL) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top ??= y;
      if (!caret || right - left >= CARET.width || y - top >= CARET.height) return false;
    }
  }
  return true;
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
