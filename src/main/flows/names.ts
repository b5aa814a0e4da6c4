import type { Screen } from '../screen/screen.ts';

const MOST_KEPT = 5000;

/** What people see for the identifiers and bundle ids that steps hold, learnt from the screens that have been read. */
export class Names {
  /** `null` once two elements with one identifier were seen to differ. */
  private readonly known = new Map<string, string | null>();

  of = (id: string): string | undefined => this.known.get(id) ?? undefined;

  learn(id: string, name: string | undefined): void {
    if (!name || this.known.size >= MOST_KEPT) return;
    this.known.set(id, this.known.has(id) && this.known.get(id) !== name ? null : name);
  }

  /** A text, and a control with a number in its label, say only what holds at the moment. */
  learnFrom(screen: Screen | undefined): void {
    for (const { identifier, interactive, label, placeholder } of screen?.rows ?? [])
      if (identifier && interactive && !/\p{N}/u.test(label ?? '')) this.learn(identifier, placeholder ?? label);
  }
}
