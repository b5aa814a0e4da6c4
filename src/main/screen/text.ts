const LINE_BREAKERS = /[\u0085\u2028\u2029]/g;
const UNSEEN = /[\p{Cf}\uFFFC]/gu;

/** JSON quoting, plus the line breaks that JSON lets through, so that screen text can never start a line. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    LINE_BREAKERS,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Quotes only what is not a plain name. */
export function bare(text: string): string {
  return /^[\w.:/-]+$/.test(text) ? text : quote(text);
}

/** Cuts between characters, never inside one. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}

export function ellipsize(text: string, length: number): string {
  return text.length <= length ? text : `${clip(text, length)}…`;
}

/** The text as a person would read it out: no direction marks, odd spaces or curly apostrophes. */
export function plain(text: string): string {
  return text.replace(UNSEEN, '').replace(/\s+/g, ' ').replace(/[‘’]/g, "'").trim();
}

export function loosely(text: string): string {
  return plain(text).normalize('NFKC').toLowerCase();
}

const CLOCK = /^\d{1,2}[:.]\d{2}(:\d{2})?( ?[ap]\.?m\.?)?$/i;

export function isClock(text: string | undefined): boolean {
  return text !== undefined && text.length < 20 && text.includes(':') && CLOCK.test(plain(text));
}
