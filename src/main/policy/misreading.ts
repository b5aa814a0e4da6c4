/** OCR may get one in this many characters wrong, apart from those that look alike. */
const CHARACTERS_PER_ERROR = 6;
/** A shorter value, once lookalikes are folded together, is found in ordinary words. */
const SHORTEST_SOUGHT = 6;
const LOOKALIKES: [RegExp, string][] = [
  [/[il|!\][]/g, '1'],
  [/[oø]/g, '0'],
  [/[s$]/g, '5'],
  [/z/g, '2'],
  [/[gq]/g, '9'],
  [/b/g, '8'],
  [/[^\p{L}\p{N}]/gu, ''],
];

/** Whether what OCR read may hold `value`, misread. */
export function mayBeMisreading(read: string, value: string): boolean {
  const sought = [...shapeOf(value)];
  if (sought.length < SHORTEST_SOUGHT) return false;
  const allowed = Math.floor((sought.length - 1) / CHARACTERS_PER_ERROR);
  // Edit distance from each prefix of the value to the best stretch of the text that ends here.
  let costs = Array.from({ length: sought.length + 1 }, (_, length) => length);
  for (const character of shapeOf(read)) {
    const next = [0];
    for (const [at, wanted] of sought.entries()) {
      const swapped = (costs[at] ?? 0) + Number(wanted !== character);
      next.push(Math.min(swapped, (costs[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    costs = next;
    if ((costs.at(-1) ?? 0) <= allowed) return true;
  }
  return false;
}

/** A text with the characters that OCR confuses made one, and nothing but letters and digits. */
export function shapeOf(text: string): string {
  return LOOKALIKES.reduce((rest, [alike, shape]) => rest.replace(alike, shape), text.toLowerCase());
}
