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
  /**
   * Whether to treat whatever the field shows as a secret too, since the app may repeat it elsewhere.
   * True for a field that was never masked and for one that was edited, both of which a person approved.
   */
  tracksContent: boolean;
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
    this.fields.push({ app, identifier, label, placeholder, rect, tracksContent: kind !== 'SecureTextField' });
  }

  markEdited(node: UiNode, app: string | undefined): void {
    for (const field of this.fields) field.tracksContent ||= isSameField(field, node, app);
  }

  /**
   * Brings the fields up to date with a new read, and forgets those that are now empty.
   * A masked field that is merely revealed adds no secret. An agent can leave a prefix in it unasked, by cancelling,
   * and a remembered prefix would let it test guesses: the one that comes back as `[secret]` is right.
   */
  follow(screen: Screen): void {
    this.fields = this.fields.filter((field) => {
      const nodes = nodesOf(field, screen);
      field.rect = nodes[0]?.rect ?? field.rect;
      for (const node of nodes)
        if (field.tracksContent && node.kind !== 'SecureTextField') this.remember(contentOf(node) ?? '');
      return nodes.length === 0 || nodes.some(contentOf);
    });
  }

  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.fields.some((field) => isSameField(field, node, app));
  }

  /** Where to mask a picture when the tree is incomplete: at the last known place of each field that is missing from it. */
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

  /** Hides secrets only, for the owner's window. Never redact its result: a hidden part can keep a pattern from matching. */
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
