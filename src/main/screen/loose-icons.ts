import { centreOf, contains, type Size } from '../../preload/contract/geometry.ts';
import type { Fold } from './absorb.ts';
import { isControl } from './node.ts';

const LARGEST_ICON = 32;
const TAB_BAR_HEIGHT = 100;
const CAPTION_GAP = 8;

/** Folds an icon that SwiftUI lists beside what it belongs to: a nameless button under it, or a tab's caption. */
export function withoutLooseIcons(folds: Fold[], size: Size): Fold[] {
  return folds.filter((icon, at) => {
    if (!isSmallIcon(icon)) return true;
    const [before, after] = [folds[at - 1], folds[at + 1]];
    const owner = before && isNamelessUnder(before, icon) ? before : after && isTabCaption(after, icon, size) && after;
    if (!owner) return true;
    owner.nodes = owner.nodes.concat(icon.nodes);
    owner.label ??= icon.label;
    return false;
  });
}

function isSmallIcon({ lead, label, hidden }: Fold): boolean {
  const isSmall = Math.max(lead.rect.width, lead.rect.height) <= LARGEST_ICON;
  return lead.kind === 'Image' && label !== undefined && !hidden && !lead.value && !isControl(lead) && isSmall;
}

function isNamelessUnder({ lead, label, hidden }: Fold, icon: Fold): boolean {
  const isIconSized = Math.max(lead.rect.width, lead.rect.height) <= 2 * LARGEST_ICON;
  const isNameless = lead.kind === 'Button' && !label && !lead.identifier;
  return isNameless && !hidden && isIconSized && contains(lead.rect, centreOf(icon.anchor.rect));
}

function isTabCaption({ lead, label, hidden }: Fold, { anchor: { rect } }: Fold, size: Size): boolean {
  const gap = lead.rect.y - rect.y - rect.height;
  const isRightUnder = gap >= 0 && gap <= CAPTION_GAP && Math.abs(centreOf(lead.rect).x - centreOf(rect).x) <= 2;
  const isCaption = lead.kind === 'StaticText' && label !== undefined && !hidden;
  return isCaption && isRightUnder && rect.y >= size.height - TAB_BAR_HEIGHT;
}
