import { isField, type UiNode } from '../screen/node.ts';
import { contentOf } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';

export const SECRET = '[secret]';
/** A shorter value would match ordinary text everywhere, and so give itself away. */
const SHORTEST_SEARCHED = 4;

interface SecretField extends Pick<UiNode, 'identifier' | 'label' | 'placeholder' | 'rect'> {
  app?: string;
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
    this.expression = new RegExp(
      longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'),
      'gi',
    );
  }

  markField({ identifier, label, placeholder, rect }: UiNode, app: string | undefined): void {
    this.fields.push({ app, identifier, label, placeholder, rect });
  }

  /** Lets go of emptied fields. An edited secret is a secret too, since the app may echo it elsewhere. */
  follow(screen: Screen): void {
    this.fields = this.fields.filter((field) => {
      const nodes = screen.source.nodes.filter((node) => isSameField(field, node, screen.app));
      for (const node of nodes) if (node.kind !== 'SecureTextField') this.remember(contentOf(node) ?? '');
      return nodes.length === 0 || nodes.some(contentOf);
    });
  }

  isHeldBy(node: UiNode, app: string | undefined): boolean {
    return this.fields.some((field) => isSameField(field, node, app));
  }

  scrub(text: string): string {
    return this.expression ? text.replace(this.expression, SECRET) : text;
  }
}

/** Revealing a password swaps the field's kind, so the kind is no part of its identity. */
function isSameField(field: SecretField, node: UiNode, app: string | undefined): boolean {
  if (!isField(node) || field.app !== app) return false;
  const name = (['identifier', 'placeholder', 'label'] as const).find((key) => field[key] && node[key]);
  return name ? field[name] === node[name] : field.rect.x === node.rect.x && field.rect.height === node.rect.height;
}
