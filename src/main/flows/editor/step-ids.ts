import { groupBy } from '../../../preload/contract/plain-data.ts';
import { outlineOf } from '../editing.ts';
import { partsOf } from '../step-parts.ts';

interface Known {
  id: string;
  path: string;
  content: string;
}

/** The paths of the one step that an edit was about. A new step has no `from`, and a removed one no `to`. */
export interface Shift {
  from?: string;
  to?: string;
}

let made = 0;

/** Gives the steps of one flow ids that stay with them, so that a change lands on the step that was shown, or on none. */
export class StepIds {
  private source: string | undefined;
  private steps: Known[] = [];

  idAt = (path: string): string => this.steps.find((step) => step.path === path)?.id ?? '';

  pathOf(id: string): string {
    const path = this.steps.find((step) => step.id === id)?.path;
    if (path === undefined) throw new Error('That step has changed or gone meanwhile, so nothing was done.');
    return path;
  }

  /** Without a `shift`, a step is known only by what it says. A source that is too broken to read changes no id. */
  follow(source: string, shift?: Shift): void {
    const outline = source === this.source ? undefined : outlineOf(source);
    this.source = source;
    if (!outline) return;
    const now = outline.steps.map(({ step, path }) => {
      const { kind, args, options } = partsOf(step);
      return { id: `s${++made}`, path: path.join('.'), content: JSON.stringify([kind, args, options]) };
    });
    const before = groupBy(this.steps, (step) => (shift ? `${isWithin(step.path, shift.from)}` : step.content));
    for (const [name, group] of groupBy(now, (step) => (shift ? `${isWithin(step.path, shift.to)}` : step.content))) {
      const earlier = before.get(name) ?? [];
      // When one of several that are alike came or went, nothing tells which.
      if (!shift && earlier.length !== group.length) continue;
      for (const [at, step] of group.entries()) step.id = earlier[at]?.id ?? step.id;
    }
    this.steps = now;
  }
}

export const isWithin = (path: string, outer: string | undefined): boolean => `${path}.`.startsWith(`${outer}.`);
