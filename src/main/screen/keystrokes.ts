const graphemes = new Intl.Segmenter();

export function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** What a field holds once these keys have gone in at its end. `\b` deletes backwards. */
export function afterTyping(held: string, typed: string): string {
  if (!typed.includes('\b')) return held + typed;
  const kept: string[] = [];
  for (const grapheme of graphemesOf(held + typed)) {
    if (grapheme === '\b') kept.pop();
    else kept.push(grapheme);
  }
  return kept.join('');
}

/** A text without the spacing, punctuation and capitals that a field may add. One of punctuation alone stays whole. */
export function essenceOf(text: string): string {
  return (
    text
      .normalize()
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, '') || text
  );
}
