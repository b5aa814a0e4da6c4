import { identifierWords } from './identifier-rules.ts';
import { asDisplayed } from './normalize.ts';

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Pictures that say nothing of what pressing them does. */
const SHAPES = wordSet(`
  arrow arrows arrowshape arrowtriangle arrowhead chevron caret paperplane plane airplane aeroplane
  checkmark check tick circle square triangle up upward right return bolt rocket icon image img glyph symbol vector button`);
const MODIFIERS = wordSet(`
  paper mark down left forward backward upwards north east turn fill filled outline outlined solid round rounded
  small medium large big bold thin white black blue green grey gray dark light active in a and on to pointing
  bubble message dp px pt x`);
const ASSET_MARKERS = wordSet('ic ico icn icon img image glyph svg png');

/** Whether a label only describes a picture: "Arrow Up", "arrow.up.circle.fill", "ic_arrow", a symbol or an emoji. */
export function isIconName(label: string): boolean {
  const shown = asDisplayed(label).toLowerCase();
  if (shown === '') return false;
  if (!/[\p{L}\p{N}]/u.test(shown)) return true;
  const isShape = (words: string[]): boolean =>
    words.some((word) => SHAPES.has(word)) && words.every((word) => SHAPES.has(word) || MODIFIERS.has(word));
  const isAssetName = (words: string[]): boolean =>
    !shown.includes(' ') &&
    words.length > 1 &&
    (words.some((word) => ASSET_MARKERS.has(word)) || words.at(-1) === 'fill');
  return [label, shown]
    .map((spelling) => identifierWords(spelling).filter((word) => !/^\d+$/.test(word)))
    .some((words) => isShape(words) || isAssetName(words));
}
