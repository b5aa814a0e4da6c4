import { createContext, Script } from 'node:vm';
import { ibansIn } from './private-text/ibans.ts';
import { linkTokensIn } from './private-text/link-tokens.ts';
import { nationalIdsIn } from './private-text/national-ids.ts';
import { recoveryPhrasesIn } from './private-text/recovery-phrases.ts';
import { type Span, spanOf } from './spans.ts';

export const REDACTED = '[redacted]';

/** Finds what is private in each text. */
export type Patterns = (texts: string[]) => Span[][];

const DIGIT_RUN = /\p{Nd}(?:[\s\p{Pd}\p{Cf}\u2212]*\p{Nd}){12,}/gu;
const TOO_LONG_FOR_A_CARD = /^\p{Nd}{20,}$/u;
/** Prices, dates and IP addresses use these marks too, so with them only a card's own groups count: 4-4-4-4 or 4-6-5. */
const MARK = String.raw`[\s\p{Pd}\p{Cf}./,·•∙⋅・･‧．／，]{1,3}`;
const CARD_GROUPS = new RegExp(
  String.raw`(?<!\p{Nd})\p{Nd}{4}${MARK}(?:\p{Nd}{6}${MARK}\p{Nd}{4,5}|\p{Nd}{4}${MARK}\p{Nd}{4}${MARK}\p{Nd})(?:(?:${MARK})?\p{Nd})*`,
  'gu',
);
const NAME = String.raw`\p{L}\p{M}\p{N}\p{Cf}`;
const EMAIL = new RegExp(String.raw`[${NAME}._%+'-]{1,64}[@＠][${NAME}-]{1,63}(?:\.[${NAME}-]{1,63})+`, 'gu');

export const builtInPatterns: Patterns = (texts) =>
  texts.map((text) => [
    ...(/[@＠]/.test(text) ? [...text.matchAll(EMAIL)].map(spanOf) : []),
    ...keysToAccountsIn(text),
  ]);

/** All that is built in but for addresses. A card number with more digits beside it, such as its expiry date, goes as a whole. */
function keysToAccountsIn(text: string): Span[] {
  const hasNumber = text.length >= 9 && /\p{Nd}/u.test(text);
  const numbers = hasNumber ? [...cardsIn(text).map(spanOf), ...ibansIn(text), ...nationalIdsIn(text)] : [];
  return [...numbers, ...linkTokensIn(text), ...recoveryPhrasesIn(text)];
}

function cardsIn(text: string): RegExpExecArray[] {
  const runs = [...text.matchAll(DIGIT_RUN)].filter(([run]) => !TOO_LONG_FOR_A_CARD.test(run));
  return [...runs, ...[...text.matchAll(CARD_GROUPS)].filter(([groups]) => !isYears(groups))];
}

function isYears(groups: string): boolean {
  return groups.split(/\P{Nd}+/u).every((group) => /^(19|20)\d\d$/.test(group));
}

const TIME_LIMIT_MS = 100;
const MOST_TIMEOUTS = 2;
const MOST_REMEMBERED = 100;
const RUN_JOB = new Script('job()');

/** The owner's own expressions run under a time limit. A text that outlasts it is withheld whole. */
export function customPatterns(sources: string[]): Patterns {
  const expressions = sources.map((source) => new RegExp(source, 'g'));
  const sandbox = createContext({});
  const tooSlow = new Set<string>();
  const whole = (text: string): Span[] => [{ start: 0, end: text.length }];
  const find = (text: string): Span[] =>
    tooSlow.has(text)
      ? whole(text)
      : expressions.flatMap((each) => [...text.matchAll(each)].filter(([found]) => found).map(spanOf));

  return (texts) => {
    const done: Span[][] = [];
    sandbox.job = (): void => {
      for (const text of texts.slice(done.length)) done.push(find(text));
    };
    for (let timeouts = 0; done.length < texts.length && timeouts < MOST_TIMEOUTS; timeouts++) {
      try {
        RUN_JOB.runInContext(sandbox, { timeout: TIME_LIMIT_MS });
      } catch {
        if (tooSlow.size >= MOST_REMEMBERED) tooSlow.clear();
        tooSlow.add(texts[done.length] ?? '');
      }
    }
    return texts.map((text, at) => done[at] ?? whole(text));
  };
}
