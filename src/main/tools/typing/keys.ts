import type { Row } from '../../screen/row.ts';
import type { Plan } from '../../session/input/plan.ts';

export const GRAPHEMES_PER = { chunk: 20, block: 400 };

export function returnPlan(row: Row | undefined): Plan {
  return {
    inputs: [{ type: 'keys', text: '\n' }],
    verb: 'Press',
    object: row ? 'Return in {}' : 'Return',
    row,
    needsFocus: row,
  };
}

export function inChunks(keys: string[], size: number): Plan['inputs'] {
  return inGroups(keys, size).map((chunk) => ({ type: 'keys', text: chunk.join('') }));
}

export function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
