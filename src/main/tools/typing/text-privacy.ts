import { REDACTED } from '../../policy/patterns.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import { counted, quotedKeys, withBackspacesShown } from './wording.ts';

const takesPassword = (field: Row | undefined): boolean => Boolean(field?.secure || field?.revealsPassword);
const isPlain = (field: Row | undefined): boolean => field !== undefined && isField(field) && !takesPassword(field);

/** An agent's text may be a password. The log has only its length, until all of it is known to go to plain fields. */
export class TextPrivacy {
  private isPassword = false;
  private readonly receivers: (Row | undefined)[] = [];

  constructor(
    private readonly phone: Pick<InputContext, 'logArgument' | 'redact'>,
    private readonly text: string,
  ) {
    if (/^[\n\b]*$/.test(text)) phone.logArgument('text', text);
  }

  aimAt(field: Row | undefined): void {
    this.isPassword ||= takesPassword(field);
    if (this.isPassword) this.phone.logArgument('text', REDACTED);
    else if (this.isKnownPlain(field)) this.phone.logArgument('text', this.text);
  }

  typedInto(field: Row | undefined): void {
    this.receivers.push(field);
    this.aimAt(field);
  }

  /** After a call that worked. A flow made from the log needs either the text or the mark that it was withheld. */
  finish(): void {
    if (this.receivers.length === 0) return;
    this.phone.logArgument('text', !this.isPassword && this.receivers.every(isPlain) ? this.text : REDACTED);
  }

  /** For a sentence, which goes into the log. */
  name(field: Row | undefined): string {
    if (this.isPassword) return 'hidden text';
    if (this.isKnownPlain(field)) return quotedKeys(this.text, (text) => this.phone.redact(text));
    return `a text of ${counted(this.text.length, 'character')}`;
  }

  /** For a card, which is never stored. */
  get shown(): string | undefined {
    return this.isPassword ? undefined : withBackspacesShown(this.text);
  }

  /** Outside a TextView, Return may move on to a password field before the next line. */
  private isKnownPlain(field: Row | undefined): boolean {
    const staysInField = field?.kind === 'TextView' || !/\n[^\n]/.test(this.text);
    return isPlain(field) && staysInField && this.receivers.every(isPlain);
  }
}
