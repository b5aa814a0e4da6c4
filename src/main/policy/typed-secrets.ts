import { afterTyping } from '../screen/keystrokes.ts';
import type { UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { contentOf } from '../screen/values.ts';
import { mayBeMisreading } from './misreading.ts';
import { PasswordFields } from './password-fields.ts';
import { REDACTED } from './patterns.ts';
import { SecretFields } from './secret-fields.ts';
import { covered, type Span } from './spans.ts';

export const SECRET = '[secret]';
/** A shorter value would match ordinary text everywhere, and so give itself away. */
const SHORTEST_SEARCHED = 4;

/** The secrets typed since the host started, and the fields whose text must not be given out. */
export class TypedSecrets {
  readonly fields = new SecretFields();
  readonly passwords = new PasswordFields();
  private readonly values = new Set<string>();
  private expression: RegExp | undefined;

  remember(value: string): void {
    if ([...value].length < SHORTEST_SEARCHED || this.values.has(value)) return;
    this.values.add(value);
    const forms = [...this.values].flatMap((each) => [
      each,
      encodeURIComponent(each.toWellFormed()),
      JSON.stringify(each).slice(1, -1),
    ]);
    const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    // A lookahead finds secrets that overlap, too.
    this.expression = new RegExp(`(?=(${escaped.join('|')}))`, 'gi');
  }

  /** An agent is about to edit a field. `keys` is what it types, where that is known. */
  markEdited(node: UiNode, app: string | undefined, keys: string): void {
    if (this.isHeldBy(node, app)) this.fields.markEdited(node, app);
    else if (keys && node.kind !== 'SecureTextField') {
      const expected = afterTyping(contentOf(node) ?? '', keys);
      this.fields.expect(node, app, expected);
      this.passwords.expect(node, app, expected);
    }
  }

  /** Called with every read. */
  follow(screen: Screen): void {
    this.passwords.follow(screen);
    for (const content of this.fields.follow(screen)) this.remember(content);
  }

  /** Whether a field may hold a stored secret, or shows a password that no agent typed there. */
  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.fields.isHeldBy(node, app) || this.passwords.showsPassword(node, app);
  }

  /** Whether what OCR read may hold a secret with some characters wrong. */
  isResembledBy(read: string): boolean {
    return [...this.values].some((value) => mayBeMisreading(read, value));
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

export function isRedacted(text: string): boolean {
  return text.includes(REDACTED) || text.includes(SECRET);
}
