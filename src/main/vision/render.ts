import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { intersection, type Rect } from '../../preload/contract/geometry.ts';
import type { PlacedText, RenderOptions } from './jobs.ts';
import { drawArea, type Picture, wholeScreen } from './picture.ts';

const MAX_BYTES = 500_000;
const MAX_SIDE = 2000;
const QUALITIES = [85, 70, 50, 30, 15, 5, 1];
const BADGE = { font: 'Tapwarden Badge', height: 15, padding: 3, colour: '#c4005a' };

// Read by Node, since the native library cannot see inside a packaged app's archive.
GlobalFonts.register(
  readFileSync(createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-700-normal.woff2')),
  BADGE.font,
);

export function render(picture: Picture, { masks = [], marks = [] }: RenderOptions): Uint8Array {
  const screen = wholeScreen(picture);
  const scale = Math.min(1, MAX_SIDE / Math.max(screen.width, screen.height));
  const canvas = drawArea(picture, screen, scale, masks);
  const context = canvas.getContext('2d');
  context.scale(scale, scale);
  drawMarks(context, marks, screen);
  for (const quality of QUALITIES) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length < MAX_BYTES) return jpeg;
  }
  throw new Error('The picture does not fit in 500 KB at any quality.');
}

function drawMarks(context: SKRSContext2D, marks: PlacedText[], screen: Rect): void {
  const visible = marks.flatMap(({ text, rect }): PlacedText[] => {
    const onScreen = intersection(rect, screen);
    return onScreen ? [{ text, rect: onScreen }] : [];
  });
  // Outlines go first, so that none strikes through a number.
  context.strokeStyle = BADGE.colour;
  for (const { rect } of visible) context.strokeRect(rect.x + 0.5, rect.y + 0.5, rect.width - 1, rect.height - 1);

  context.font = `12px "${BADGE.font}"`;
  const badges: Rect[] = [];
  for (const { text, rect } of visible) {
    const width = Math.ceil(context.measureText(text).width) + 2 * BADGE.padding;
    // Inside a row as small as its text, a badge would hide the first letters.
    const y = rect.height < 3 * BADGE.height ? Math.max(0, rect.y - BADGE.height) : rect.y;
    const badge = freePlace({ x: rect.x, y, width, height: BADGE.height }, badges, screen);
    badges.push(badge);
    context.fillStyle = 'white';
    context.fillRect(badge.x - 1, badge.y - 1, badge.width + 2, badge.height + 2);
    context.fillStyle = BADGE.colour;
    context.fillRect(badge.x, badge.y, badge.width, badge.height);
    context.fillStyle = 'white';
    context.fillText(text, badge.x + BADGE.padding, badge.y + badge.height - BADGE.padding);
  }
}

/** A row and its first child share a corner, so a badge moves right until it covers no other. */
function freePlace(wanted: Rect, taken: Rect[], screen: Rect): Rect {
  const lastX = screen.width - wanted.width;
  const y = Math.round(Math.min(wanted.y, screen.height - wanted.height));
  const badge = { ...wanted, x: Math.round(Math.min(wanted.x, lastX)), y };
  for (;;) {
    const covered = taken.find((other) => intersection(other, badge));
    if (!covered || covered.x + covered.width + 2 > lastX) return badge;
    badge.x = covered.x + covered.width + 2;
  }
}
