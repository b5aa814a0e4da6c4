import type { Rect } from '../../preload/contract/geometry.ts';
import { essenceOf } from '../screen/keystrokes.ts';
import { isField, type UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { contentOf } from '../screen/values.ts';

interface SecretField extends Pick<UiNode, 'identifier' | 'label' | 'placeholder' | 'rect'> {
  app?: string;
  /**
   * Whether to treat whatever the field shows as a secret too, since the app may repeat it elsewhere.
   * True for a field that was never masked and for one that was edited, both of which a person approved.
   */
  tracksContent: boolean;
  /** It got only a part of a secret. No text counts as harmless then, or an agent could test guesses at that part. */
  holdsPart: boolean;
  /** Texts that are known not to be the secret: an agent typed them, or they were there before it. */
  harmless: Set<string>;
}

/**
 * The fields that were given a secret. None is ever forgotten: an empty field of the same name may be on another page
 * or another phone. So such a field holds a secret unless its text is accounted for.
 */
export class SecretFields {
  private fields: SecretField[] = [];

  /** `node` is about to get a secret, or a part of one. */
  mark(node: UiNode, screen: Screen, isPart: boolean): void {
    this.add(node, screen, { tracksContent: node.kind !== 'SecureTextField', holdsPart: isPart });
  }

  /** With no field known to have the focus, a secret may land in any. */
  markAll(screen: Screen): void {
    const free = screen.source.nodes.filter((node) => isField(node) && !this.isHeldBy(node, screen.app));
    for (const node of free) this.add(node, screen, { tracksContent: false, holdsPart: false });
  }

  markCutShort(node: UiNode, app: string | undefined): void {
    for (const field of this.recordsOf(node, app)) field.holdsPart = true;
  }

  markEdited(node: UiNode, app: string | undefined): void {
    for (const field of this.recordsOf(node, app)) field.tracksContent = true;
  }

  expect(node: UiNode, app: string | undefined, content: string): void {
    for (const field of this.recordsOf(node, app)) field.harmless.add(essenceOf(content));
  }

  /**
   * Brings the fields up to date with a new read, and answers with the texts that are secrets from now on.
   * A masked field that is merely revealed adds none. An agent can leave a prefix in it unasked, by cancelling,
   * and a remembered prefix would let it test guesses: the one that comes back as `[secret]` is right.
   */
  follow(screen: Screen): string[] {
    return this.fields.flatMap((field) => {
      const nodes = nodesOf(field, screen);
      const holding = nodes.filter((node) => holds(field, node));
      field.rect = holding[0]?.rect ?? field.rect;
      if (nodes.length > 0 && holding.length === 0) field.tracksContent = false;
      const shown = field.tracksContent ? holding.filter(({ kind }) => kind !== 'SecureTextField') : [];
      return shown.map((node) => contentOf(node) ?? '');
    });
  }

  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.recordsOf(node, app).some((field) => holds(field, node));
  }

  /** The last known place of each field that is missing from an incomplete tree. */
  unseenIn(screen: Screen): Rect[] {
    if (screen.capture === 'whole') return [];
    const mayBeHere = ({ app }: SecretField): boolean => app === (screen.app ?? app);
    return this.fields
      .filter((field) => mayBeHere(field) && nodesOf(field, screen).length === 0)
      .map(({ rect }) => rect);
  }

  private add(node: UiNode, screen: Screen, state: Pick<SecretField, 'tracksContent' | 'holdsPart'>): void {
    const { app } = screen;
    const { identifier, label, placeholder, rect } = node;
    const earlier = this.recordsOf(node, app).filter(
      (field) => field.identifier === identifier && field.label === label && field.placeholder === placeholder,
    );
    const holdsPart = state.holdsPart || earlier.some((field) => field.holdsPart);
    const field = { app, identifier, label, placeholder, rect, ...state, holdsPart, harmless: new Set<string>() };
    for (const namesake of nodesOf(field, screen)) {
      const content = contentOf(namesake);
      if (content && !this.isHeldBy(namesake, app)) field.harmless.add(essenceOf(content));
    }
    this.fields = [...this.fields.filter((other) => !earlier.includes(other)), field];
  }

  private recordsOf(node: UiNode, app: string | undefined): SecretField[] {
    return this.fields.filter((field) => isSameField(field, node, app));
  }
}

function holds({ holdsPart, harmless }: SecretField, node: UiNode): boolean {
  const content = contentOf(node);
  if (!content) return false;
  return node.kind === 'SecureTextField' || holdsPart || !harmless.has(essenceOf(content));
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
