import type { Place } from '../../preload/contract/task.ts';
import type { UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { builtInPatterns, customPatterns, type Patterns, REDACTED } from './patterns.ts';
import { codesIn } from './private-text/codes.ts';
import { codeParts, privateParts } from './private-text/split.ts';
import { type EntryText, redactedEntry } from './redacted-entry.ts';
import { type Mask, masksOf, redactedScreen } from './redacted-screen.ts';
import { CODE, type Cover, type Covers, covered, type Span } from './spans.ts';
import { spellingsOf } from './spellings.ts';
import { SECRET, TypedSecrets } from './typed-secrets.ts';

/** Hides what is private in text that comes from a phone or from its owner. */
export class Redactor {
  /** For an agent's own words on their way back to it. It knows no secret, so its result cannot confirm a guess at one. */
  readonly ownWords: Redactor;
  readonly hasBuiltInPatterns: boolean;
  private readonly patterns: Patterns[];

  constructor(
    patterns: string[] | undefined,
    readonly secrets: TypedSecrets,
    extra: string[] = [],
    private readonly isForOwnWords = false,
  ) {
    this.hasBuiltInPatterns = !patterns;
    this.patterns = [
      patterns ? customPatterns(patterns) : builtInPatterns,
      ...(extra.length > 0 ? [customPatterns(extra)] : []),
    ];
    this.ownWords = isForOwnWords ? this : new Redactor(patterns, new TypedSecrets(), extra, true);
  }

  text(text: string): string {
    return this.texts([text])[0] ?? REDACTED;
  }

  /** Many at once, so that a slow pattern costs its time limit only once. A code gets a name only if it is `from` a place. */
  texts(texts: string[], from?: Place): string[] {
    const covers = this.coversOf(texts);
    return texts.map((text) => this.covered(text, covers.get(text), from));
  }

  /** A refusal may quote the agent. Only the phone's own error can hold text from the screen that is not redacted yet. */
  error({ code, message }: { code: string; message: string }): string {
    return (code === 'device_error' && !this.secrets.isEchoedIn(message) ? this : this.ownWords).text(message);
  }

  /**
   * For the lines that OCR read, in order. A match can run over several, and since OCR adds and drops characters,
   * what only resembles a secret, a card number or an address goes too.
   */
  recognized(lines: string[], from?: Place): string[] {
    const whole = lines.join('\n');
    const acrossLines = this.coversOf([whole]).get(whole) ?? [];
    const inLines = this.coversOf(lines);
    const parts = lines.map((text) => ({ text }));
    const [split, codes] = [privateParts, codeParts].map((find) => new Set(this.hasBuiltInPatterns ? find(parts) : []));
    let next = 0;
    return parts.map((part) => {
      const { text } = part;
      const offset = next;
      next += text.length + 1;
      if (this.secrets.isResembledBy(text)) return SECRET;
      if (split?.has(part)) return REDACTED;
      const found = [
        ...(inLines.get(text) ?? []),
        ...acrossLines
          .filter((cover) => isTakenAcrossLines(cover, whole))
          .flatMap((cover) => within(cover, offset, text.length)),
        ...(codes?.has(part) ? [{ start: 0, end: text.length, mark: CODE }] : []),
      ];
      return found.length === 0 && this.hasBuiltInPatterns && resemblesPrivate(text)
        ? REDACTED
        : this.covered(text, found, from);
    });
  }

  /** Every string, key and long number in a JSON value. */
  deep<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (typeof value === 'number') return (this.text(`${value}`) === `${value}` ? value : this.text(`${value}`)) as T;
    if (Array.isArray(value)) return value.map((item) => this.deep(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.deep(item)])) as T;
  }

  /** An audit entry as it is stored. */
  entry<T extends EntryText>(entry: T): T {
    return redactedEntry(entry, this, this);
  }

  entryForAgents<T extends EntryText>(entry: T): T {
    return redactedEntry(entry, this.ownWords, this);
  }

  screen(screen: Screen): Screen {
    return redactedScreen(screen, this);
  }

  /** Where a picture of this screen must be painted over. */
  masks(screen: Screen): Mask[] {
    const { width, height } = screen.size;
    // A system alert is not in the tree, so nothing says where its text lies.
    const middle = this.hasPrivateAlert(screen) ? [{ x: 0, y: height / 4, width, height: height / 2 }] : [];
    return [
      ...masksOf(screen, this),
      ...[...this.secrets.fields.unseenIn(screen), ...middle].map((rect) => ({ rect })),
    ];
  }

  /** Whether an edit of this field could let an agent read or test what is hidden in it. */
  hidesPartOf(field: UiNode, app: string | undefined): boolean {
    return this.secrets.isHeldBy(field, app) || (this.hasBuiltInPatterns && this.secrets.guardsHiddenText(field));
  }

  hasPrivateAlert({ alert }: Screen): boolean {
    return alert !== undefined && this.coversOf([alert.text, ...alert.buttons]).size > 0;
  }

  /** Everything is sought in the whole text, since replacing one thing first could break another up. */
  coversOf(texts: (string | undefined)[]): Covers {
    const distinct = [...new Set(texts)].filter((text): text is string => Boolean(text));
    const spellings = distinct.flatMap((original) => spellingsOf(original).map((each) => ({ ...each, original })));
    const sought = spellings.map(({ text }) => text);
    const matched = this.patterns.map((patterns) => patterns(sought));
    const covers: Covers = new Map();
    for (const [at, { text, original, inOriginal }] of spellings.entries()) {
      const marked = (spans: Span[], mark: string): Cover[] => spans.map((span) => ({ ...inOriginal(span), mark }));
      const found = [
        ...marked(this.codesIn(text), CODE),
        ...marked(this.secrets.spansIn(text), SECRET),
        ...matched.flatMap((spans) => marked(spans[at] ?? [], REDACTED)),
      ];
      if (found.length > 0) covers.set(original, [...(covers.get(original) ?? []), ...found]);
    }
    return covers;
  }

  /** An agent may read back a code that it wrote itself. */
  private codesIn(text: string): Span[] {
    const codes = this.hasBuiltInPatterns && !this.isForOwnWords ? codesIn(text) : [];
    return codes.length > 0 && this.secrets.agentText.isTyped(text) ? [] : codes;
  }

  private covered(text: string, covers: Cover[] = [], from?: Place): string {
    return covered(text, covers, ({ start, end, mark }) => {
      if (mark !== CODE) return mark;
      return from ? this.secrets.codes.markFor(text.slice(start, end), text, from) : REDACTED;
    });
  }
}

function resemblesPrivate(text: string): boolean {
  return text.replace(/\D/g, '').length >= 13 || /\w ?@ ?\w+ ?[.,]/.test(text);
}

/** A column of figures is no card number. One that is split over lines is known by its checksum instead. */
function isTakenAcrossLines({ start, end, mark }: Cover, whole: string): boolean {
  return mark !== REDACTED || /\p{L}/u.test(whole.slice(start, end));
}

function within({ start, end, mark }: Cover, offset: number, length: number): Cover[] {
  const cover = { start: Math.max(0, start - offset), end: Math.min(length, end - offset), mark };
  return cover.start < cover.end ? [cover] : [];
}
