export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Fit for a file name or a table's name. Empty if the text has no letter or digit. */
export function slug(text: string, longest: number): string {
  return [...wordsOf(text).join('-')].slice(0, longest).join('');
}

/** The base, or else the base with the lowest number from 2 up that is free in any letter case. */
export function firstFree(base: string, separator: string, taken: string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let count = 2; used.has(name.toLowerCase()); count++) name = `${base}${separator}${count}`;
  return name;
}
