import type { Language } from './language.ts';
import { LANGUAGES, scriptOf } from './languages/index.ts';
import { type Hit, PhraseIndex } from './phrase-index.ts';

/** Phrases of every language. Those of one script are indexed when text in that script is first seen. */
export class BuiltInIndex<Meaning> {
  private readonly index = new PhraseIndex<Meaning>();
  private readonly waiting = new Set(LANGUAGES.map(scriptOf));

  constructor(private readonly fill: (index: PhraseIndex<Meaning>, language: Language) => void) {}

  find(tokens: string[]): Hit<Meaning>[] {
    const text = tokens.join('');
    for (const script of this.waiting) {
      if (!script.test(text)) continue;
      this.waiting.delete(script);
      for (const language of LANGUAGES) if (scriptOf(language) === script) this.fill(this.index, language);
    }
    return this.index.find(tokens);
  }
}
