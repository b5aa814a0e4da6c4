import { createContext, Script } from 'node:vm';
import { type Span, spanOf } from './spans.ts';

export const REDACTED = '[redacted]';

/** Finds what is private in each text. */
export type Patterns = (texts: string[]) => Span[][];

const DIGIT_RUN = /\p{Nd}(?:[\s\p{Pd}\p{Cf}\u2212]*\p{Nd}){12,}/gu;
const TOO_LONG_FOR_A_CARD = /^\p{Nd}{20,}$/u;
const EMAIL = /[\p{L}\p{N}\p{Cf}._%+'-]{1,64}[@＠][\p{L}\p{N}\p{Cf}-]{1,63}(?:\.[\p{L}\p{N}\p{Cf}-]{1,63})+/gu;

/** A card number with more digits beside it, such as its expiry date, goes as a whole. */
export const builtInPatterns: Patterns = (texts) =>
  texts.map((text) => {
    const emails = /[@＠]/.test(text) ? [...text.matchAll(EMAIL)] : [];
    const runs = text.length < 13 ? [] : [...text.matchAll(DIGIT_RUN)];
    return [...emails, ...runs.filter(([run]) => !TOO_LONG_FOR_A_CARD.test(run))].map(spanOf);
  });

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
