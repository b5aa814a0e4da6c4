import { distance } from 'fastest-levenshtein';

/** What a row's line, or another test tool, calls these. */
const OTHER_NAMES: Record<string, string[]> = {
  identifier: ['id', 'accessibilityid', 'accessibilityidentifier', 'testid'],
  label: ['text', 'title', 'accessibilitylabel'],
  label_contains: ['contains'],
  kind: ['type', 'role', 'class'],
  timeout_s: ['timeout'],
};
const LETTERS_PER_SLIP = 3;
const MOST_SLIPS = 2;

const letters = (key: string): string => key.toLowerCase().replace(/[_ -]/g, '');

/** The known key that an unknown one most likely stands for. */
export function meantKey(given: string, known: string[]): string | undefined {
  const written = letters(given);
  const slips = (key: string): number => distance(written, letters(key));
  const allowed = Math.min(MOST_SLIPS, Math.ceil(written.length / LETTERS_PER_SLIP));
  const [nearest] = known
    .filter((key) => slips(key) <= allowed && slips(key) < written.length)
    .sort((a, b) => slips(a) - slips(b));
  return known.find((key) => OTHER_NAMES[key]?.includes(written)) ?? nearest;
}
