import { createContext, Script } from 'node:vm';

export const REDACTED = '[redacted]';

/** Replaces what is private in each text. */
export type Patterns = (texts: string[]) => string[];

const DIGIT_RUN = /\p{Nd}(?:[\s\p{Pd}\p{Cf}\u2212]*\p{Nd}){12,}/gu;
const TOO_LONG_FOR_A_CARD = /^\p{Nd}{20,}$/u;
const EMAIL = /[\p{L}\p{N}\p{Cf}._%+'-]{1,64}[@＠][\p{L}\p{N}\p{Cf}-]{1,63}(?:\.[\p{L}\p{N}\p{Cf}-]{1,63})+/gu;

/** A card number with more digits beside it, such as its expiry date, goes as a whole. */
export const builtInPatterns: Patterns = (texts) =>
  texts.map((text) => {
    const withoutEmails = /[@＠]/.test(text) ? text.replace(EMAIL, REDACTED) : text;
    if (withoutEmails.length < 13) return withoutEmails;
    return withoutEmails.replace(DIGIT_RUN, (run) => (TOO_LONG_FOR_A_CARD.test(run) ? run : REDACTED));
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
  const redact = (text: string): string =>
    tooSlow.has(text)
      ? REDACTED
      : expressions.reduce((rest, each) => rest.replace(each, (found) => found && REDACTED), text);

  return (texts) => {
    const done: string[] = [];
    sandbox.job = (): void => {
      for (const text of texts.slice(done.length)) done.push(redact(text));
    };
    for (let timeouts = 0; done.length < texts.length && timeouts < MOST_TIMEOUTS; timeouts++) {
      try {
        RUN_JOB.runInContext(sandbox, { timeout: TIME_LIMIT_MS });
      } catch {
        if (tooSlow.size >= MOST_REMEMBERED) tooSlow.clear();
        tooSlow.add(texts[done.length] ?? '');
      }
    }
    return texts.map((_, at) => done[at] ?? REDACTED);
  };
}
