import { closest } from '../../screen/node.ts';
import type { Screen } from '../../screen/screen.ts';
import { contentsOf, totalsAmong } from './amount.ts';
import type { Line } from './lines.ts';

/** More lines than this above a price are a page's prose or a conversation, not a product's name. */
const LONGEST_NAME = 2;

const isPageText = ({ nodes }: Line): boolean =>
  !nodes.some((node) => closest(node, ({ kind }) => kind === 'Button' || kind.endsWith('Bar')));

/** What a checkout lists above its total, and that total. Without a total, the name above the only price. */
export function purchaseOn(screen: Screen): string[] {
  const { lines, entries } = contentsOf(screen);
  const priced = entries.filter(({ line }) => isPageText(line));
  const last = totalsAmong(priced).at(-1) ?? (priced.length === 1 ? priced[0] : undefined);
  if (!last) return [];
  const items = priced.slice(0, priced.indexOf(last)).filter(({ role, label }) => role === 'unknown' && label);
  const opening = lines.slice(0, lines.indexOf(priced[0]?.line ?? last.line)).filter(isPageText);
  const names = items.length > 0 ? items.map(({ line }) => line) : opening.length <= LONGEST_NAME ? opening : [];
  return names.length > 0 ? [...names, last.line].map(({ text }) => text) : [];
}
