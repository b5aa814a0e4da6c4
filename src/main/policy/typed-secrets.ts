import type { Rect } from '../../preload/contract/geometry.ts';
import { isField, type UiNode } from '../screen/node.ts';
import { contentOf } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { mayBeMisreading } from './misreading.ts';
import { covered, type Span } from './spans.ts';

export const SECRET = '[secret]';
/** A shorter value would match ordinary text everywhere, and so give itself away. */
const SHORTEST_SEARCHED = 4;

interface SecretField extends Pick<UiNode, 'identifier' | 'label' | 'placeholder' | 'rect'> {
  app?: string;
  /** It showed its text when the secret went in, or has been edited since. Either needs a person's yes. */
  mayEcho: boolean;
}

/** The secrets typed since the host started, and the fields that still hold them. */
export class TypedSecrets {
  private readonly values = new Set<string>();
  private fields: SecretField[] = [];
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

  markField(node: UiNode, app: string | undefined): void {
    const { kind, identifier, label, placeholder, rect } = node;
    this.fields.push({ app, identifier, label, placeholder, rect, mayEcho: kind !== 'SecureTextField' });
  }

  markEdited(node: UiNode, app: string | undefined): void {
    for (const field of this.fields) field.mayEcho ||= isSameField(field, node, app);
  }

  /**
   * Lets go of emptied fields. An edited secret is a secret too, since the app may echo it elsewhere.
   * But whatever is remembered confirms a guess, so a part that an agent can leave unasked, by cancelling, is not.
   */
  follow(screen: Screen): void {
    this.fields = this.fields.filter((field) => {
      const nodes = nodesOf(field, screen);
      field.rect = nodes[0]?.rect ?? field.rect;
      for (const node of nodes)
        if (field.mayEcho && node.kind !== 'SecureTextField') this.remember(contentOf(node) ?? '');
      return nodes.length === 0 || nodes.some(contentOf);
    });
  }

  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.fields.some((field) => isSameField(field, node, app));
  }

  /** Where this app's fields with a secret were last seen, when the tree is too poor to say that they are gone. */
  unseenFields(screen: Screen): Rect[] {
    if (screen.capture === 'whole') return [];
    const mayBeHere = ({ app }: SecretField): boolean => app === (screen.app ?? app);
    return this.fields
      .filter((field) => mayBeHere(field) && nodesOf(field, screen).length === 0)
      .map(({ rect }) => rect);
  }

  /** Whether what OCR read may hold a secret with some characters wrong. */
  isResembledBy(read: string): boolean {
    return [...this.values].some((value) => mayBeMisreading(read, value));
  }

  spansIn(text: string): Span[] {
    const found = this.expression ? [...text.matchAll(this.expression)] : [];
    return found.map(({ index, 1: secret = '' }) => ({ start: index, end: index + secret.length }));
  }

  /** For the owner's eyes. Anything else goes through the redactor, and not after this. */
  scrub(text: string): string {
    return covered(
      text,
      this.spansIn(text).map((span) => ({ ...span, mark: SECRET })),
    );
  }
}

function nodesOf(field: SecretField, { source, app }: Screen): UiNode[] {
  return source.nodes.filter((node) => isSameField(field, node, app));
}

/** Revealing a password swaps the field's kind, so the kind is no part of its identity. */
function isSameField(field: SecretField, node: UiNode, app: string | undefined): boolean {
  if (!isField(node) || field.app !== app) return false;
  const name = (['identifier', 'placeholder', 'label'] as const).find((key) => field[key] && node[key]);
  return name ? field[name] === node[name] : field.rect.x === node.rect.x && field.rect.height === node.rect.height;
}
