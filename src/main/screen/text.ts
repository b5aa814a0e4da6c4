/** Long enough for all the text that fits a screen, and short enough that one row never spends the budget. */
export const LONGEST_LABEL = 4000;
export const LONGEST_NAME = 200;

/** Scripts without capitals, such as Chinese, may not space their words either. */
const WORD_PAIR = /^[\p{Lu}\p{Ll}\p{N}]{2}$/u;
const DIGIT_GROUPS = /\p{Nd}[.,:]\p{Nd}/u;
/** The Private Use Area, but for the Apple logo. Only an app's own icon font can draw these. */
const ICON_GLYPHS = /(?!\uF8FF)\p{Co}/gu;
const LINE_BREAKERS = /[\u0085\u2028\u2029]/g;
const DECEPTIVE = /[^\S ]|[\p{Cc}\p{Co}\p{Default_Ignorable_Code_Point}\p{Cf}\uFFFC\u2010\u2011]|[\u0300-\u036f]/gu;
const UNSEEN = /[\p{Cf}\uFFFC]/gu;

/** JSON quoting, plus the line breaks that JSON lets through, so that screen text can never start a line. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(LINE_BREAKERS, escaped).replace(ICON_GLYPHS, escaped);
}

/** Also escapes what cannot be seen or passes for another character. It is still JSON, so it can be copied into a selector. */
export function quoteExactly(text: string): string {
  return quote(text).replace(DECEPTIVE, escaped);
}

function escaped(mark: string): string {
  return mark.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Quotes only what is not a plain name. */
export function bare(text: string): string {
  return /^[\w.:/-]+$/.test(text) ? text : quote(text);
}

/** Counts and cuts whole characters, never half of a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return [...text.slice(0, 2 * length)].slice(0, length).join('');
}

export function ellipsize(text: string, length: number): string {
  const clipped = clip(text, length);
  return clipped.length === text.length ? text : `${clipped}…`;
}

/** Whether `whole` holds `part`, and not as a piece of a longer word or number. */
export function says(whole: string | undefined, part: string | undefined): boolean {
  if (!whole || !part || whole.length > LONGEST_LABEL) return whole !== undefined && whole === part;
  const joins = (at: number): boolean =>
    at > 0 &&
    (WORD_PAIR.test(whole.slice(at - 1, at + 1)) || DIGIT_GROUPS.test(whole.slice(Math.max(0, at - 2), at + 2)));
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + part.length)) {
    if (!joins(at) && !joins(at + part.length)) return true;
  }
  return false;
}

/** The text as a person would read it out: no direction marks, odd spaces or curly apostrophes. */
export function plain(text: string): string {
  return text
    .replace(UNSEEN, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/[‘’]/g, "'")
    .trim();
}

/** For a line of a report, where foreign text must not start a line of its own or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(UNSEEN, '').replace(/[\s\p{Cc}]+/gu, ' ');
}

/** Whether there is more to it than blanks and an icon font's glyphs. */
export function isReadable(text: string | undefined): text is string {
  return text !== undefined && plain(text.replace(ICON_GLYPHS, '')) !== '';
}

export const startsRightToLeft = (text: string): boolean => /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(text);

export function loosely(text: string): string {
  return plain(text).normalize('NFKC').toLowerCase();
}

const CLOCK = /^\d{1,2}:\d{2}(:\d{2})?( ?[ap]\.?m\.?)?$/i;

export function isClock(text: string | undefined): boolean {
  return text !== undefined && text.length < 20 && text.includes(':') && CLOCK.test(plain(text));
}

const DOUBLE_QUOTES = /["“”„‟″‶〝〞〟＂ˮʺ❝❞]|'{2,}/g;

/** On one line and free of control characters, for terminals and dialogs. It cannot close the marks and go on as our words. */
export function curlyQuoted(text: string, length = 80): string {
  return `“${ellipsize(
    plain(text)
      .replace(/\p{Cc}/gu, '')
      .replace(DOUBLE_QUOTES, "'"),
    length,
  )}”`;
}
