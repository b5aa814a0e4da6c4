import type { Place } from '../../../preload/contract/task.ts';
import { withoutMarks } from '../../policy/typed-secrets.ts';
import { essenceOf } from '../../screen/keystrokes.ts';

const MOST_CHARACTERS = 500_000;
/** In bytes of UTF-8 without spaces: about four English words, or seven Chinese characters. Less is shared by chance. */
const SHORTEST_REPEAT = 20;
const NUMBER = /\d{6,}/g;
const MOST_PLACES = 3;

/** What clients have read and where, so that a card can say when a draft repeats it. The oldest is forgotten first. */
export class ReadTexts {
  private readonly texts = new Map<string, { reader: string; text: string; place: Place }>();
  private characters = 0;

  add(reader: string, texts: (string | undefined)[], place: Place): void {
    for (const text of texts) {
      if (!text || text.length < 6) continue;
      const key = `${reader}\n${place.app}\n${place.site}\n${text}`;
      if (!this.texts.delete(key)) this.characters += text.length;
      this.texts.set(key, { reader, text, place });
    }
    for (const [key, { text }] of this.texts) {
      if (this.characters <= MOST_CHARACTERS) break;
      this.texts.delete(key);
      this.characters -= text.length;
    }
  }

  /** The names of the places, other than `here`, where it read some of `draft`. The latest comes first. */
  sourcesOf(reader: string, draft: string, here: Omit<Place, 'name'>): string[] {
    const wanted = new Set(stretchesOf(draft));
    const names = new Set<string>();
    for (const { text, place, ...read } of wanted.size > 0 ? [...this.texts.values()].reverse() : []) {
      const isElsewhere = place.app !== here.app || place.site !== here.site;
      if (read.reader !== reader || !isElsewhere || names.has(place.name)) continue;
      if (stretchesOf(text).some((stretch) => wanted.has(stretch))) names.add(place.name);
    }
    return [...names].slice(0, MOST_PLACES);
  }
}

/** Every stretch that is long enough to count as a repeat, and each long number. */
function stretchesOf(text: string): string[] {
  const said = withoutMarks(text);
  const bytes = Buffer.from(essenceOf(said)).toString('latin1');
  const starts = Array.from({ length: Math.max(0, bytes.length - SHORTEST_REPEAT + 1) }, (_, at) => at);
  return [
    ...starts.map((at) => bytes.slice(at, at + SHORTEST_REPEAT)),
    ...(said.replace(/[ -]/g, '').match(NUMBER) ?? []),
  ];
}
