import type { Row } from '../screen/row.ts';
import { curlyQuoted } from '../screen/text.ts';

const PAST_TENSE = {
  Tap: 'Tapped',
  'Double-tap': 'Double-tapped',
  Hold: 'Held',
  Type: 'Typed',
  Clear: 'Cleared',
  Set: 'Set',
  Scroll: 'Scrolled',
  Swipe: 'Swiped',
  Pinch: 'Pinched',
  Turn: 'Turned',
  Replace: 'Replaced',
  Press: 'Pressed',
  Answer: 'Answered',
  Open: 'Opened',
  Read: 'Read',
} as const;

/** An input in words. Nothing is decided by these. */
export interface Wording {
  verb: keyof typeof PAST_TENSE;
  /** The rest of the sentence; `{}` stands for the row's name. */
  object: string;
}

export type RowName = Pick<Row, 'kind' | 'label' | 'placeholder' | 'identifier'>;

export function sentenceOf(plan: Wording, row: RowName | undefined, tense: 'request' | 'past' = 'request'): string {
  const text = nameOf(row);
  const name = text ? curlyQuoted(text) : `an unnamed ${row?.kind ?? 'spot'}`;
  // Braces inside quotation marks are somebody's text.
  const object = plan.object.replace(/“[^”]*”|\{\}/g, (found) => (found === '{}' ? name : found));
  return `${tense === 'past' ? PAST_TENSE[plan.verb] : plan.verb} ${object}`;
}

export function nameOf(row: RowName | undefined): string | undefined {
  return row && (row.label ?? row.placeholder ?? row.identifier);
}
