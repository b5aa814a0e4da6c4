import type { TrustableRun } from '../rules/pure/situation.ts';
import type { StepParts } from './step-parts.ts';

export type OwnWords = TrustableRun['words'];

/** Notes what a step types and names. A trusted flow may send only that text, and only to a chat that it names. */
export function addWordsOf({ kind, args }: Pick<StepParts, 'kind' | 'args'>, { typed, named }: OwnWords): void {
  named.push(...textsIn(args));
  if (kind === 'type') typed.push(...textsIn(Object(args).text));
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
