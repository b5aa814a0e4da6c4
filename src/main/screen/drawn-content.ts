import { areaOf, intersection } from '../../preload/contract/geometry.ts';
import { closest, isScroller } from './node.ts';
import type { Screen } from './screen.ts';
import { boundsOf, listedRows } from './screen.ts';

const LARGE_IMAGE_SHARE = 0.1;

/** The tree has no control and no alert, as in a game or on a canvas. */
export function saysLittle(screen: Screen): boolean {
  return !screen.alert && !listedRows(screen).some((row) => row.interactive);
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
