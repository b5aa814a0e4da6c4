import type { Omitted } from './listed.ts';

const BUDGET = { rows: 200, bytes: 32 * 1024 };

/** Lists as many of the items as `limit` and the budget allow. The budget is on their text, which `format` gives. */
export function withinBudget<Item, Listed>(
  items: Item[],
  list: (item: Item) => Listed,
  format: (listed: Listed) => string,
  limit = Infinity,
): { kept: Listed[]; omitted?: Omitted } {
  const kept: Listed[] = [];
  let bytes = 0;
  for (const item of items.slice(0, Math.min(limit, BUDGET.rows))) {
    const listed = list(item);
    bytes += Buffer.byteLength(format(listed)) + 1;
    if (bytes > BUDGET.bytes) break;
    kept.push(listed);
  }
  return {
    kept,
    omitted: kept.length < items.length ? { count: items.length - kept.length, of: items.length } : undefined,
  };
}
