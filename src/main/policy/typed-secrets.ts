import { afterTyping } from '../screen/keystrokes.ts';
import { isField, type UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { contentOf } from '../screen/values.ts';
import { AgentText } from './agent-text.ts';
import { mayBeMisreading } from './misreading.ts';
import { OneTimeCodes } from './one-time-codes.ts';
import { PasswordFields } from './password-fields.ts';
import { builtInPatterns } from './patterns.ts';
import { codesIn } from './private-text/codes.ts';
import { SecretFields } from './secret-fields.ts';
import { covered, type Span } from './spans.ts';
import { spellingsOf } from './spellings.ts';

export const SECRET = '[secret]';
/** A shorter value would match ordinary text everywhere, and so give itself away. */
const SHORTEST_SEARCHED = 4;
/** More than a statement or a timetable is likely to show. */
const FEWEST_CANDIDATES = 100;

/** The secrets typed since the host started, and the fields whose text must not be given out. */
export class TypedSecrets {
  readonly fields = new SecretFields();
  readonly passwords = new PasswordFields();
  readonly agentText = new AgentText();
  readonly codes = new OneTimeCodes(this.agentText);
  private readonly values = new Set<string>();
  private expression: RegExp | undefined;

  get isEmpty(): boolean {
    return this.values.size === 0;
  }

  remember(value: string): void {
    if ([...value].length < SHORTEST_SEARCHED || this.values.has(value)) return;
    this.values.add(value);
    const forms = [...this.values].flatMap(formsOf);
    const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    // A lookahead finds secrets that overlap, too.
    this.expression = new RegExp(`(?=(${escaped.join('|')}))`, 'gi');
  }

  /** An agent is about to edit a field. `keys` is what it types, where that is known. */
  markEdited(node: UiNode, app: string | undefined, keys: string): void {
    if (this.isHeldBy(node, app)) this.fields.markEdited(node, app);
    else if (!keys || node.kind === 'SecureTextField') this.agentText.noteEdit(node, app);
    else {
      const expected = afterTyping(contentOf(node) ?? '', keys);
      this.fields.expect(node, app, expected);
      this.passwords.expect(node, app, expected);
      this.agentText.noteEdit(node, app, this.guardsHiddenText(node) ? undefined : expected);
    }
  }

  /** Whether a field holds a code, a number or an address that no agent typed. An edit could break up the match, and so show the rest. */
  guardsHiddenText(node: UiNode): boolean {
    const content = isField(node) ? (contentOf(node) ?? '') : '';
    return (
      !this.agentText.isTyped(content) && (codesIn(content).length > 0 || builtInPatterns([content]).flat().length > 0)
    );
  }

  /** Called with every read. */
  follow(screen: Screen): void {
    this.passwords.follow(screen);
    for (const content of this.fields.follow(screen)) this.remember(content);
    this.agentText.follow(screen, (node) => this.isHeldBy(node, screen.app));
  }

  /** Whether a field may hold a stored secret, or shows a password that no agent typed there. */
  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.fields.isHeldBy(node, app) || this.passwords.showsPassword(node, app);
  }

  /** Whether what OCR read may hold a secret with some characters wrong. */
  isResembledBy(read: string): boolean {
    return [...this.values].some((value) => mayBeMisreading(read, value));
  }

  /** Whether a text from the phone shows a secret that an agent may have put there itself. `misread` is for OCR. */
  isEchoedIn(text: string, { misread = false } = {}): boolean {
    if (this.isEmpty) return false;
    const spellings = spellingsOf(text).map((spelling) => spelling.text.toLowerCase());
    const shows = (value: string): boolean =>
      formsOf(value).some((form) => spellings.some((each) => each.includes(form.toLowerCase()))) ||
      (misread && mayBeMisreading(text, value));
    return [...this.values].some(
      (value) => shows(value) && formsOf(value).some((form) => this.agentText.mayHold(form, { misread })),
    );
  }

  /** The texts that show a PIN among so many other numbers of its length that hiding it would point it out. */
  listingPin(texts: string[]): string[] {
    const runs = texts.flatMap((text) => text.match(/\d+/g) ?? []);
    return [...this.values].flatMap((pin) => {
      if (!runs.some((run) => run.includes(pin))) return [];
      const starts = (run: string): number[] => Array.from({ length: run.length - pin.length + 1 }, (_, at) => at);
      const candidates = new Set(runs.flatMap((run) => starts(run).map((at) => run.slice(at, at + pin.length))));
      return candidates.size >= FEWEST_CANDIDATES ? texts.filter((text) => text.includes(pin)) : [];
    });
  }

  spansIn(text: string): Span[] {
    const found = this.expression ? [...text.matchAll(this.expression)] : [];
    return found.map(({ index, 1: secret = '' }) => ({ start: index, end: index + secret.length }));
  }

  /** Hides secrets only, for the owner's window. Never redact its result: a hidden part can keep a pattern from matching. */
  scrub(text: string): string {
    return covered(
      text,
      this.spansIn(text).map((span) => ({ ...span, mark: SECRET })),
    );
  }
}

function formsOf(value: string): string[] {
  return [value, encodeURIComponent(value.toWellFormed()), JSON.stringify(value).slice(1, -1)];
}

const MARKS = /\[(?:redacted|secret|code-\d+)\]/g;

export function isRedacted(text: string): boolean {
  return text.search(MARKS) >= 0;
}

export function withoutMarks(text: string): string {
  return text.replace(MARKS, '');
}
