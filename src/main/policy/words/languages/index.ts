import type { Language } from '../language.ts';
import { arabic } from './ar.ts';
import { catalan } from './ca.ts';
import { czech } from './cs.ts';
import { danish } from './da.ts';
import { german } from './de.ts';
import { greek } from './el.ts';
import { english } from './en.ts';
import { spanish } from './es.ts';
import { finnish } from './fi.ts';
import { french } from './fr.ts';
import { hebrew } from './he.ts';
import { hindi } from './hi.ts';
import { croatian } from './hr.ts';
import { hungarian } from './hu.ts';
import { indonesian } from './id.ts';
import { italian } from './it.ts';
import { japanese } from './ja.ts';
import { korean } from './ko.ts';
import { malay } from './ms.ts';
import { dutch } from './nl.ts';
import { norwegian } from './no.ts';
import { polish } from './pl.ts';
import { portuguese } from './pt.ts';
import { romanian } from './ro.ts';
import { russian } from './ru.ts';
import { slovak } from './sk.ts';
import { swedish } from './sv.ts';
import { thai } from './th.ts';
import { turkish } from './tr.ts';
import { ukrainian } from './uk.ts';
import { vietnamese } from './vi.ts';
import { chinese } from './zh.ts';

export const LANGUAGES: Language[] = [
  english,
  german,
  french,
  spanish,
  portuguese,
  italian,
  dutch,
  russian,
  arabic,
  japanese,
  korean,
  chinese,
  catalan,
  croatian,
  czech,
  danish,
  finnish,
  greek,
  hebrew,
  hindi,
  hungarian,
  indonesian,
  malay,
  norwegian,
  polish,
  romanian,
  slovak,
  swedish,
  thai,
  turkish,
  ukrainian,
  vietnamese,
];

/** With the emoji, which English lists. */
export const LATIN = /[\p{sc=Latin}\p{Extended_Pictographic}&#+]/u;
const CYRILLIC = /\p{sc=Cyrillic}/u;
const HAN_AND_KANA = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;
const OTHER_SCRIPTS: Record<string, RegExp> = {
  ru: CYRILLIC,
  uk: CYRILLIC,
  ja: HAN_AND_KANA,
  zh: HAN_AND_KANA,
  ko: /\p{sc=Hangul}/u,
  ar: /\p{scx=Arabic}/u,
  el: /\p{sc=Greek}/u,
  he: /\p{sc=Hebrew}/u,
  hi: /\p{sc=Devanagari}/u,
  th: /\p{sc=Thai}/u,
};

/** Matches a character of the language's script. */
export function scriptOf({ code }: Language): RegExp {
  return OTHER_SCRIPTS[code] ?? LATIN;
}
