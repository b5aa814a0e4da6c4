import { closest, isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows, type Screen } from '../../screen/screen.ts';
import { isOnWebPage } from '../../screen/site.ts';
import { clauseOf } from '../words/clauses.ts';
import { ClauseCues } from '../words/cues.ts';
import { identify, isEnglish, letterCount, type SpokenLanguage } from './identify.ts';
import { hasOnlyListedEnglish, hasOtherScript } from './scores.ts';

interface ScreenText {
  controls: string[];
  /** An alert's prose. */
  notice?: string;
  others: string[];
}

const CONTROL_KINDS = new Set(['Button', 'Switch', 'Toggle', 'Tab', 'MenuItem']);
/** The system's text, or the names of other apps. */
const NOT_THE_APP = new Set(['Keyboard', 'StatusBar', 'Icon']);
/** In words. A longer label quotes something. */
const LONGEST_COMMAND = 5;
/** With this many letters on its controls, the rest of a screen has no say. */
const ENOUGH_LETTERS = 24;
const FEWEST_LETTERS = 12;
const MOST_TEXTS = 60;
const LONGEST_TEXT = 200;
/** Addresses, handles and programmers' names, which are in no language. */
const NOT_PROSE = /\S*(?:[_@/]|\w\.\w|\p{Ll}\p{Lu})\S*/gu;
/** A calendar repeats these on every button, and the library takes some of them for other languages. */
const DATE_PART =
  /\p{Nd}+(?:st|nd|rd|th)?|\b(?:(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/giu;
/** Few languages but English capitalise each word of a command, so other text written so is taken for a name. */
const CAPITALISED = /^\p{Lu}\p{Ll}\S*(?: \p{Lu}\S*)+$/u;

/** The language of the app's own text. A web page is judged apart from the browser around it. */
export function languageOf(screen: Screen): SpokenLanguage {
  const rows = listedRows(screen).filter(({ anchor }) => !closest(anchor, ({ kind }) => NOT_THE_APP.has(kind)));
  const inPage = new Set(rows.filter(({ anchor }) => isOnWebPage(anchor)));
  const native = rows.filter((row) => !inPage.has(row));
  const { title = '', alert } = screen;
  const app = judge({
    controls: [...(alert?.buttons ?? []), ...native.flatMap(commandOf)],
    notice: alert?.text,
    others: [title, ...native.flatMap(proseOf)],
  });
  const page = judge({ controls: [...inPage].flatMap(commandOf), others: [...inPage].flatMap(proseOf) });
  const unknown = page.unknown ?? app.unknown;
  return { codes: unknown ? [] : [...new Set([...page.codes, ...app.codes])], unknown };
}

/** The app wrote its controls. Other text may be anybody's, and is heard only when the controls say too little. */
function judge({ controls, notice = '', others }: ScreenText): SpokenLanguage {
  const commands = cleaned(controls).filter(isCaption);
  const own = commands.filter((text) => !isSystemLabel(text));
  // This spares most English screens the loading of the library.
  if (own.filter(hasOnlyListedEnglish).length > (2 * own.length) / 3) return { codes: ['en'] };
  const foreign = own.filter((text) => !isEnglish(text));
  const plain = commands.filter((text) => !foreign.includes(text));

  // A few foreign labels among plain ones are names.
  const isPlain = plain.length > 0 && foreign.length <= plain.length / 2;
  if (isPlain && own.length > 2 * foreign.length) return { codes: identify(commands).codes };
  if (isPlain) {
    // iOS draws Back and Cancel for any app, so the captions of its rows and its alert decide.
    const captions = [...cleaned([notice]), ...cleaned([...own, ...others]).filter(isCaption)];
    const said = captions.filter((text) => !isSystemLabel(text));
    return letterCount(...said) >= ENOUGH_LETTERS && (notice || said.length > 2) ? identify(said) : { codes: [] };
  }
  const byCommands = identify(commands);
  if (byCommands.isClear && foreign.length > 1 && letterCount(...commands) >= ENOUGH_LETTERS) return byCommands;
  const all = cleaned([...commands, notice, ...others.filter((text) => !isName(text))]);
  const byAll = identify(all);
  // A word or two can look like any language.
  return byAll.unknown && letterCount(...all) < FEWEST_LETTERS && !hasOtherScript(all.join('')) ? { codes: [] } : byAll;
}

function commandOf(row: Row): string[] {
  if (isField(row)) return row.placeholder ? [row.placeholder] : [];
  return CONTROL_KINDS.has(row.kind) && row.label ? [row.label] : [];
}

function proseOf(row: Row): string[] {
  return row.label && !isField(row) ? [row.label] : [];
}

function cleaned(texts: string[]): string[] {
  const plain = texts.map((text) =>
    text.slice(0, LONGEST_TEXT).replace(NOT_PROSE, ' ').replace(DATE_PART, ' ').replace(/ +/g, ' ').trim(),
  );
  return [...new Set(plain)].filter((text) => letterCount(text) > 1).slice(0, MOST_TEXTS);
}

/** Short, and neither a sentence nor a name. */
function isCaption(text: string): boolean {
  return clauseOf(text).size <= LONGEST_COMMAND && !/[.!?,]/.test(text.replace(/\.{3}$/, '')) && !isName(text);
}

function isName(text: string): boolean {
  return CAPITALISED.test(text) && !isEnglish(text);
}

/** Back, Done, Cancel and their kind, in any covered language. */
function isSystemLabel(text: string): boolean {
  const cues = new ClauseCues(clauseOf(text));
  return cues.is('back') || cues.is('declines') || cues.is('vague') || cues.is('hideKeyboard');
}
