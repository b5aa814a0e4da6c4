import type { Topic } from './topics.ts';

/**
 * Phrases, separated by commas or line ends. Case, accents and spaces between CJK characters do not matter.
 * `a|b c` stands for "a c" and "b c"; a hyphen joins the words of one alternative; `…` allows any words between.
 * `a ↔ b` is `a … b` in either order. `word~` adds the word's inflected forms, and `stem*` takes any ending.
 * A line that ends in `|` or `…` runs on.
 */
export type Phrases = string;

export interface GatedWords {
  /** The plain imperatives. They count anywhere in a label, and they alone count in typed text. */
  core?: Phrases;
  /** Count wherever they stand in a short label. */
  anywhere?: Phrases;
  /** Have other meanings too, so they count only where the verb of a command stands: "Book a table", "Address Book". */
  asCommand?: Phrases;
  /** Count only as the whole label of a button: "Trash" on a row is a folder. */
  alone?: Phrases;
  /** Count only on a switch, where naming a thing is enough: "Find My iPhone". */
  onSwitch?: Phrases;
  /** Count only in an alert's prose: "will be charged". */
  alert?: Phrases;
}

/** What tells an action from talk about one. A word is judged by the cues of its own language and the screen's. */
export interface Cues {
  /** Directly before a verb, these undo it: "don’t". */
  negations: Phrases;
  /** Directly after one: "しない". */
  negatingEndings?: Phrases;
  /** With one of these a negation ends something, which is an act too: "no longer". */
  ceases?: Phrases;
  /** A command may follow: "and", "tap to". */
  leadIns: Phrases;
  /** A label that starts so only looks at or leaves what it goes on to name: "view", "dismiss". */
  browsing: Phrases;
  /** Phrases in which a gated word means something else: "sort order". */
  harmless: Phrases;
  /** Gated words that are nouns too. The next two lists apply to these only, so that "Delete History" still asks. */
  alsoNouns?: Phrases;
  /** A label that starts so names a thing: "my", "edit". */
  beforeNouns?: Phrases;
  /** So does a word that is followed by one of these: "history". */
  afterNouns?: Phrases;
  /** On a row or a text, these alone are a caption, though on a button they act: "Email". */
  captions?: Phrases;
  /** In a language with `verbPlace: 'suffixed'`, what may follow a word that is used as a verb. */
  verbEndings?: Phrases;
  /** Words of conversation, which a control does not use: "you", "please". */
  chat: Phrases;
  /** With these a row dates its message: "yesterday". */
  times: Phrases;
  /** What may stand beside a price that is still an offer: "per month". */
  priceTerms: Phrases;
  /** An alert that says one of these is proposing something, even without a question mark. */
  proposals: Phrases;
  /** One that says these is reporting something. */
  outcomes: Phrases;
  /** Whole labels that go on without saying to what: "next". */
  vague: Phrases;
  /** Whole labels that say no. */
  declines: Phrases;
  /** Verbs that leave things as they are, whatever their object: "keep". */
  keeps: Phrases;
  slides: Phrases;
  back: Phrases;
  hideKeyboard: Phrases;
  paste: Phrases;
  /** With one of these a gated word also moves money: "Send funds". */
  money?: Phrases;
  /** With one of these it also changes an account: "Delete profile". */
  accounts?: Phrases;
  /** What a keyboard calls its delete key. */
  eraseKey: Phrases;
  /** To switch or mark one of these loses nothing and is undone as easily: "sound", "as read". */
  minorSettings: Phrases;
  /** Whole labels of a web form's reset button. */
  resets?: Phrases;
  /** On a web page, a label that starts so changes something with no form: "pin", "move up". */
  actsAtOnce?: Phrases;
  /** Whole labels there that change nothing on the server: "toggle navigation", "select all". */
  changesView?: Phrases;
  /** Whole labels there that can do nothing until something is entered: "reply", "rename". */
  needsInput?: Phrases;
  /** Those of them that would send a text that is written already: "reply". */
  postsText?: Phrases;
  /** They start the name of the button that submits a whole form. */
  savesForm?: Phrases;
  /** Those that say so of a thing that exists already. */
  savesEdits?: Phrases;
  /** Titles of a draft that is shown as it will look. */
  previews?: Phrases;
  /** Whole labels that only a message which has arrived has. */
  forwards?: Phrases;
  /** Whole titles of a menu whose entry ends the command: "move to". */
  needsChoice?: Phrases;
  /** Whole entries of such a menu that only note what was seen: "as read". */
  asRead?: Phrases;
  /** Whole labels that run a search, in a form that holds nothing else: "go". */
  runsSearch?: Phrases;
  /** Whole labels that name a page or a column on a link, though they start like a command: "merge requests". */
  places?: Phrases;
  /** What starts the name of an item's Edit. */
  edits?: Phrases;
  /** What starts the name of an editor's Bold. */
  bold?: Phrases;
  /** Names of a mailbox's folders. */
  folders?: Phrases;
  /** Whole labels that hang up, on a screen that shows one of `inCall`. */
  hangsUp?: Phrases;
  inCall?: Phrases;
}

/** What a label is for, where it names no effect. Unless said otherwise, these count where a command has its verb. */
export interface Purposes {
  /** Goes somewhere or shows something: "view", "settings". */
  navigates: Phrases;
  searches: Phrases;
  signsIn: Phrases;
  signsUp: Phrases;
  /** Whole labels that say yes. */
  agrees: Phrases;
  /** The whole label Cancel. */
  cancels: Phrases;
  /** Whole labels that decline, unless they are what a question offers: "close", "skip". */
  closes: Phrases;
  /** Saves or switches something: "save", "turn off". */
  commits: Phrases;
  /** Does something, though often only a small thing or the first step: "add", "mute". */
  acts: Phrases;
  /** Contact and security details, wherever they stand: "email", "password". */
  details: Phrases;
  retries: Phrases;
}

export interface Language extends Cues {
  code: string;
  /** Where a command has its verb. `suffixed` is last, with the same word serving as a noun inside compounds. */
  verbPlace: 'first' | 'first or last' | 'suffixed';
  /** For `word~`: by the ending that the lists use, the endings that may replace it. The longest that fits applies. */
  inflections?: Record<string, string>;
  /** For `word~`: particles that are written as one word with it, such as "and". */
  prefixes?: Phrases;
  /** Words that keep their accents, since without them they are other words: "bán" sells, and "bạn" is a friend. */
  accented?: Phrases;
  /** Entries that are everyday words elsewhere, and so never count on a screen in another language: Turkish "sat". */
  homographs?: Phrases;
  purposes: Purposes;
  words: Partial<Record<Topic, GatedWords>>;
}
