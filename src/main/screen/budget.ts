import type { Omitted } from './listed.ts';

const BUDGET = { rows: 200, bytes: 32 * 1024 };

export interface Paging {
  limit?: number;
  offset?: number;
}

/** Lists as many of the items as `limit` and the budget allow. The budget is on their text, which `format` gives. */
export function withinBudget<Item, Listed>(
  items: Item[],
  list: (item: Item) => Listed,
  format: (listed: Listed) => string,
  { limit, offset = 0 }: Paging = {},
): { kept: Listed[]; omitted?: Omitted } {
  const kept: Listed[] = [];
  let bytes = 0;
  for (const item of items.slice(offset, offset + Math.min(limit ?? Infinity, BUDGET.rows))) {
    const listed = list(item);
    bytes += Buffer.byteLength(format(listed)) + 1;
    // A page with no row would never get past this one.
    if (bytes > BUDGET.bytes && kept.length > 0) break;
    kept.push(listed);
  }
  if (kept.length === items.length) return { kept };
  const hasMore = offset + kept.length < items.length;
  const isCapped = hasMore && limit !== undefined && kept.length < limit;
  return {
    kept,
    omitted: {
      count: items.length - kept.length,
      of: items.length,
      next_offset: hasMore ? offset + kept.length : undefined,
      limit_capped_at: isCapped ? kept.length : undefined,
    },
  };
}
