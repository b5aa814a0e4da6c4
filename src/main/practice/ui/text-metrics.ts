// Layout estimates widths so that reading the tree never has to load a font.
const WIDTHS_IN_EM: [characters: string, width: number][] = [
  ["iljI.,:;!|'’ ", 0.27],
  ['ftr1()-/', 0.39],
  ['mwMW@%…', 0.89],
  ['ABCDGHKNOQRUVXY&', 0.7],
  ['023456789$EFLPSTZbdgpq', 0.62],
];
const KNOWN_WIDTHS: Map<string, number> = new Map(
  WIDTHS_IN_EM.flatMap(([characters, width]) => [...characters].map((one): [string, number] => [one, width])),
);
const FIRST_WIDE_CHARACTER = '\u2e80';

/** Inter runs wider than the system font of iOS, so it is drawn slightly smaller. */
export const FONT_SCALE = 0.95;

export function textWidth(text: string, size: number, weight: number = 400): number {
  let ems = 0;
  for (const character of text) ems += KNOWN_WIDTHS.get(character) ?? (character < FIRST_WIDE_CHARACTER ? 0.575 : 1.1);
  return Math.ceil(ems * size * FONT_SCALE * (1 + (weight - 400) / 6000));
}

export function lineHeight(size: number): number {
  return Math.round(size * 1.26);
}

export function wrap(text: string, size: number, width: number, weight: number = 400): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.split(/(?<= )/)) {
      const pieces = textWidth(word, size, weight) > width ? [...word] : [word];
      for (const piece of pieces) {
        if (line && textWidth((line + piece).trimEnd(), size, weight) > width) {
          lines.push(line.trimEnd());
          line = '';
        }
        line += piece;
      }
    }
    return [...lines, line];
  });
}
