// How a name in a rule is compared with one on a screen.

const BETWEEN_NAMES = /\s*[,;&、]\s*|\s+and\s+/;
const PHONE_NUMBER = /^\+?[\d\s().\u2010-\u2015-]{5,}$/;
/** A name with more words than this beyond the wanted one is prose that happens to mention it. */
const MOST_OTHER_WORDS = 4;

/** For an allow: the same but for what a keyboard cannot type or an eye cannot see. */
export function isSameText(wanted: string, shown: string | undefined): boolean {
  return shown !== undefined && asTyped(wanted) === asTyped(shown);
}

/** Whether all whom `shown` stands for are named. In “Dana <dana@example.com>” only the address says where it goes. */
export function isAmong(shown: string, named: string[]): boolean {
  const isNamed = (name: string): boolean =>
    named.some((each) => [name, /<([^<>]+)>$/.exec(name)?.[1]].some((form) => form && address(each) === address(form)));
  return isNamed(shown) || namesIn(shown).every(isNamed);
}

/** For an ask or a deny: the same words, whatever their case, accents and punctuation. */
export function isAlike(wanted: string, shown: string): boolean {
  return wordsOf(wanted).join('') === wordsOf(shown).join('');
}

/** The wanted name with a few words more, or cut short with an ellipsis. */
export function mightBe(wanted: string, shown: string): boolean {
  const [own, others] = [wordsOf(wanted), wordsOf(shown)];
  if (others.length <= own.length + MOST_OTHER_WORDS && ` ${others.join(' ')} `.includes(` ${own.join(' ')} `))
    return true;
  const [start = '', end] = shown.split(/…|\.{3}/).map((part) => part.trim() && wordsOf(part).join(''));
  return end !== undefined && start !== '' && own.join('').startsWith(start) && own.join('').endsWith(end);
}

/** The people in a title such as “Dana, Sam & Leo”. */
export function namesIn(shown: string): string[] {
  const names = shown.split(BETWEEN_NAMES).filter(Boolean);
  return names.length > 0 ? names : [shown];
}

/** iOS curls quotes as they are typed. */
export function asTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

function address(text: string): string {
  const typed = asTyped(text).toLowerCase();
  return PHONE_NUMBER.test(typed) ? typed.replace(/[^\d+]/g, '') : typed;
}

/** Each character counts as a word in scripts without spaces. A name of nothing but symbols is one word. */
function wordsOf(text: string): string[] {
  const bare = asTyped(text.slice(0, 2000))
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '')
    .toLowerCase();
  return bare.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+|\p{N}+/gu) ?? [bare];
}
