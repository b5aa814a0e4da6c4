import type { Input } from '../driver/input.ts';
import { afterTyping, essenceOf } from '../screen/keystrokes.ts';
import { isField, type UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { contentOf } from '../screen/values.ts';
import { mayBeMisreading } from './misreading.ts';
import { spellingsOf } from './spellings.ts';

const MOST_CHARACTERS = 2_000_000;

/** The text that agents have put on any phone. A screen can show it again, so hiding a part of it would confirm a guess. */
export class AgentText {
  /** How many digits they have sent. */
  digits = 0;
  /** What each field should hold after an agent's typing. */
  private readonly typed = new Set<string>();
  private readonly texts = new Set<string>();
  private readonly editedFields = new Set<string>();
  private characters = 0;

  noteSent(inputs: Input[]): void {
    const keys = inputs.map((input) => (input.type === 'keys' ? input.text : '')).join('');
    for (const text of [afterTyping('', keys), ...inputs.flatMap(textsOf)]) {
      this.digits += text.match(/\p{Nd}/gu)?.length ?? 0;
      this.add(text);
    }
  }

  /** `expected` is what the field will hold, if all of that is the agent's to read. */
  noteEdit(node: UiNode, app: string | undefined, expected?: string): void {
    this.editedFields.add(nameOf(node, app));
    if (expected && this.add(expected)) this.typed.add(essenceOf(expected));
  }

  /** Taps on keys, a moved caret and Paste all make text that was never sent as such. */
  follow({ source, app }: Screen, holdsSecret: (node: UiNode) => boolean): void {
    if (this.editedFields.size === 0) return;
    for (const node of source.nodes)
      if (isField(node) && this.editedFields.has(nameOf(node, app)) && !holdsSecret(node))
        this.add(contentOf(node) ?? '');
  }

  isTyped(content: string): boolean {
    return this.typed.has(essenceOf(content));
  }

  /** Whether it could be among their text, however an app has respaced it. Once too much was sent to keep, anything could. */
  mayHold(value: string, { misread = false } = {}): boolean {
    const sought = folded(value);
    const holds = (text: string): boolean => text.includes(sought) || (misread && mayBeMisreading(text, value));
    return this.characters > MOST_CHARACTERS || [...this.texts].some(holds);
  }

  private add(text: string): boolean {
    if (this.characters > MOST_CHARACTERS) return false;
    for (const form of new Set(spellingsOf(text).map((spelling) => folded(spelling.text)))) {
      if (!this.texts.has(form)) this.characters += form.length;
      this.texts.add(form);
    }
    return true;
  }
}

function folded(text: string): string {
  return essenceOf(text.normalize('NFKC').replace(/[\p{Cf}+]/gu, ''));
}

function nameOf({ identifier, placeholder }: UiNode, app: string | undefined): string {
  return JSON.stringify([app, identifier, placeholder]);
}

function textsOf(input: Input): string[] {
  if (input.type === 'url') return [input.url];
  if (input.type === 'adjust') return [input.value];
  if (input.type === 'clipboard') return [input.text ?? ''];
  return input.type === 'launch' ? [...(input.arguments ?? []), ...Object.entries(input.environment ?? {}).flat()] : [];
}
