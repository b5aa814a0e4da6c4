export interface Field {
  id: string;
  kind: 'TextField' | 'SecureTextField' | 'SearchField' | 'TextView';
  label?: string;
  placeholder?: string;
  returnKey?: 'return' | 'send' | 'search' | 'go';
  /** Digits only, and no Return key. */
  keypad?: boolean;
  format?: (typed: string) => string;
  /** Without one, Return adds a line in a TextView and closes the keyboard elsewhere. */
  onReturn?: () => void;
}

interface Edit {
  before: string;
  at: number;
}

const GRAPHEMES: Intl.Segmenter = new Intl.Segmenter();

function withoutLastGrapheme(value: string): string {
  return value.slice(0, GRAPHEMES.segment(value).containing(value.length - 1)?.index ?? 0);
}

/** What the fields hold, which one has the keyboard, and what a key does to it. */
export class TextEntry {
  private readonly values: Map<string, string> = new Map();
  private readonly edits: Map<string, Edit> = new Map();
  private readonly searchPauseMs: () => number;
  focused: Field | undefined;
  layout: 'letters' | 'capitals' | 'numbers' = 'letters';

  constructor(searchPauseMs: () => number) {
    this.searchPauseMs = searchPauseMs;
  }

  value(id: string): string {
    return this.values.get(id) ?? '';
  }

  /** The value that a search has caught up with: it waits for a pause in the typing. */
  searchedValue(id: string): string {
    const edit = this.edits.get(id);
    return edit && performance.now() - edit.at < this.searchPauseMs() ? edit.before : this.value(id);
  }

  set(id: string, value: string): void {
    this.edits.set(id, { before: this.searchedValue(id), at: performance.now() });
    this.values.set(id, value);
  }

  focus(field: Field | undefined): void {
    this.focused = field;
    this.layout = 'letters';
  }

  blur(): void {
    this.focus(undefined);
  }

  press(character: string): void {
    const field = this.focused;
    if (!field) return;
    if (character === '\n' || character === '\r') {
      this.pressReturn(field);
      return;
    }
    const value = this.value(field.id);
    const edited = character === '\b' || character === '\u007f' ? withoutLastGrapheme(value) : value + character;
    this.set(field.id, field.format?.(edited) ?? edited);
  }

  private pressReturn(field: Field): void {
    if (field.onReturn) field.onReturn();
    else if (field.kind === 'TextView') this.set(field.id, `${this.value(field.id)}\n`);
    else if (!field.keypad) this.blur();
  }
}
