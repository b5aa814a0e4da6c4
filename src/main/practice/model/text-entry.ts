export interface Field {
  id: string;
  kind: 'TextField' | 'SecureTextField' | 'SearchField' | 'TextView';
  label?: string;
  placeholder?: string;
  returnKey?: 'return' | 'send' | 'search' | 'go';
  /** Digits only, and no Return key. */
  keypad?: boolean;
  format?: (typed: string) => string;
  /** Has the keyboard without saying so, as many inputs on web pages do. */
  reportsNoFocus?: boolean;
  /** The keyboard makes a capital of each sentence's first letter. */
  capitalises?: boolean;
  /** What it offers after the text so far. The offer shows in its value, selected. */
  completion?: (typed: string) => string;
  /** What the arrow keys do, if they do not move the caret. */
  arrows?: 'ignored' | 'typed';
  /** Hears each edit, and may move the focus on. */
  onEdit?: (value: string) => void;
  /** Without one, Return adds a line in a TextView and closes the keyboard elsewhere. */
  onReturn?: () => void;
}

interface Edit {
  before: string;
  at: number;
}

const GRAPHEMES: Intl.Segmenter = new Intl.Segmenter();
const ARROWS = { left: '\uF702', right: '\uF703' };
const SENTENCE_START = /(^|\n|[.!?] )$/;

function withoutLastGrapheme(value: string): string {
  return value.slice(0, GRAPHEMES.segment(value).containing(value.length - 1)?.index ?? 0);
}

/** What the fields hold, which one has the keyboard, and what a key does to it. */
export class TextEntry {
  private readonly values: Map<string, string> = new Map();
  private readonly edits: Map<string, Edit> = new Map();
  /** How many UTF-16 units at the end of the focused field are selected. The next key replaces them. */
  private selected = 0;
  /** How many units lie after the caret. */
  private tail = 0;
  focused: Field | undefined;
  layout: 'letters' | 'capitals' | 'numbers' = 'letters';

  constructor(private readonly searchPauseMs: () => number) {}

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
    if (id === this.focused?.id) [this.selected, this.tail] = [0, 0];
  }

  focus(field: Field | undefined): void {
    this.focused = field;
    this.layout = 'letters';
    [this.selected, this.tail] = [0, 0];
  }

  selectAll(): void {
    this.selected = this.focused ? this.value(this.focused.id).length : 0;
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
    const whole = this.value(field.id);
    const { tail } = this;
    const [value, after] = [whole.slice(0, whole.length - tail), whole.slice(whole.length - tail)];
    if (Object.values(ARROWS).includes(character) && field.arrows !== 'typed') {
      if (field.arrows === 'ignored') return;
      if (character === ARROWS.left) this.tail = whole.length - withoutLastGrapheme(value).length;
      else this.tail -= GRAPHEMES.segment(after).containing(0)?.segment.length ?? 0;
      return;
    }
    const kept = value.slice(0, value.length - this.selected);
    const erases = character === '\b' || character === '\u007f';
    const key = field.capitalises && SENTENCE_START.test(kept) ? character.toUpperCase() : character;
    const edited = erases ? (this.selected > 0 ? kept : withoutLastGrapheme(value)) : kept + key;
    const offer = erases ? '' : (field.completion?.(edited) ?? '');
    this.set(field.id, (field.format?.(edited) ?? edited) + offer + after);
    [this.selected, this.tail] = [offer.length, tail];
    field.onEdit?.(this.value(field.id));
  }

  private pressReturn(field: Field): void {
    if (field.onReturn) field.onReturn();
    else if (field.kind === 'TextView') this.set(field.id, `${this.value(field.id)}\n`);
    else if (!field.keypad) this.blur();
  }
}
