import { areaOf, intersection } from '../../preload/contract/geometry.ts';
import { closest, isScroller, type UiNode } from './node.ts';
import type { Screen } from './screen.ts';
import { boundsOf, listedRows } from './screen.ts';
import { isDismissRegion } from './sheets.ts';

const LARGE_IMAGE_SHARE = 0.1;
/** About 100 points square on an iPhone. Icons and avatars are smaller. */
const PHOTO_SHARE = 0.03;
const MOST_ROWS_OVER_CANVAS = 3;

/** The tree has no control and no alert, as in a game or on a canvas. */
export function saysLittle(screen: Screen): boolean {
  return !screen.alert && !listedRows(screen).some((row) => row.interactive);
}

/** It shows an image that is large enough to hold text, of which the tree says nothing. */
export function showsPhoto({ shown, size }: Screen): boolean {
  return [...shown].some(({ kind, rect }) => kind === 'Image' && areaOf(rect) >= areaOf(size) * PHOTO_SHARE);
}

/** What matters on it is in the picture: the tree has no more than a few rows, and those lie over a canvas or press nothing. */
export function isMostlyDrawn(screen: Screen): boolean {
  if (screen.alert || screen.keyboard || screen.capture === 'failed') return false;
  if (listedRows(screen).length > MOST_ROWS_OVER_CANVAS) return false;
  const isCanvas = ({ kind, label, identifier, children, rect }: UiNode): boolean =>
    (kind === 'Image' || (kind === 'Other' && Boolean(label ?? identifier))) &&
    children.length === 0 &&
    areaOf(rect) > areaOf(screen.size) / 2;
  return saysLittle(screen) || [...screen.shown].some((node) => isCanvas(node) && !isDismissRegion(node));
}

/** Whether an input may well change the picture and leave the tree as it was: on a canvas, or in a pager of photos. */
export function picturesMatter(screen: Screen): boolean {
  const bounds = boundsOf(screen.size);
  return (
    saysLittle(screen) ||
    [...screen.shown].some((node) => {
      const drawn = node.kind === 'Image' && intersection(node.rect, bounds);
      return drawn && areaOf(drawn) >= areaOf(bounds) * LARGE_IMAGE_SHARE && closest(node, isScroller);
    })
  );
}
