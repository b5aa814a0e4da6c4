import type { Row } from './row.ts';
import type { Selector } from './selector.ts';
import { loosely } from './text.ts';

const MOST_OFFERED = 3;

/** Rows that resemble what was asked for, best first. They are offered in errors and never acted on. */
export function nearMisses(rows: Row[], wanted: Selector): Row[] {
  const text =
    wanted.label ?? wanted.name ?? wanted.label_contains ?? wanted.identifier ?? wanted.placeholder ?? wanted.value;
  const pairs = pairsOf(text ?? '');
  return rows
    .filter((row) => !row.minor)
    .map((row) => {
      const texts = [row.label, row.identifier, row.placeholder, row.value];
      const likeness = Math.max(...texts.map((own) => overlap(pairs, own)));
      return { row, score: likeness + (row.kind === wanted.kind ? 0.3 : 0) - (row.hidden ? 0.05 : 0) };
    })
    .filter(({ score }) => score >= 0.25)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_OFFERED)
    .map(({ row }) => row);
}

function pairsOf(text: string): Set<string> {
  const padded = ` ${loosely(text.slice(0, 200))} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** Dice's coefficient over letter pairs. */
function overlap(wanted: Set<string>, text: string | undefined): number {
  if (!text) return 0;
  const own = pairsOf(text);
  return (2 * [...own].filter((pair) => wanted.has(pair)).length) / (own.size + wanted.size);
}
