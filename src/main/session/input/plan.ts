import type { ResolutionTier } from '../../../preload/contract/audit.ts';
import type { Point } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import type { Proposal } from '../../policy/gate.ts';
import type { Row } from '../../screen/row.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { Scene } from '../output/snapshots.ts';

const PAST_TENSE = {
  Tap: 'Tapped',
  'Double-tap': 'Double-tapped',
  Hold: 'Held',
  Type: 'Typed',
  Clear: 'Cleared',
  Set: 'Set',
  Scroll: 'Scrolled',
  Swipe: 'Swiped',
  Press: 'Pressed',
  Answer: 'Answered',
  Open: 'Opened',
  Read: 'Read',
} as const;

/** One thing to do to the screen as it is now. It is plain data: what is judged is what is sent. */
export interface Plan extends Pick<Proposal, 'typing' | 'secretRisk' | 'ownsClipboard'> {
  /** Sent in order with no read between them, like the chunks of a text. */
  inputs: Input[];
  /** This field must have the keyboard focus before each input, or the rest is not sent. */
  needsFocus?: Row;
  verb: keyof typeof PAST_TENSE;
  /** The rest of the sentence; `{}` stands for the row's name. */
  object: string;
  /** A row of the redacted view. */
  row?: Row;
  tier?: ResolutionTier;
  /** What the agent wants to type or open. It is shown as the agent's text, never as fact. */
  agentText?: string;
  /** The app that it leads to, which must be in scope; `null` when that cannot be told. */
  leadsTo?: string | null;
  /** The inputs enter this secret. From the first one on, the value and whatever the field holds read `[secret]`. */
  secret?: { value: string; field?: Row };
  /** Where it touches would give a secret away, so it has no target, touch point or picture. */
  covert?: boolean;
}

/** A plan that needs no screen, or the way to make one from the current screen. After a yes it is made again. */
export type PlanSource = Plan | ((scene: Scene) => Plan);

export type RowName = Pick<Row, 'kind' | 'label' | 'placeholder' | 'identifier'>;

export function sentenceOf(
  plan: Pick<Plan, 'verb' | 'object'>,
  row: RowName | undefined,
  tense: 'request' | 'past' = 'request',
): string {
  const text = nameOf(row);
  const name = text ? curlyQuoted(text) : `an unnamed ${row?.kind ?? 'spot'}`;
  // Braces inside quotation marks are somebody's text.
  const object = plan.object.replace(/“[^”]*”|\{\}/g, (found) => (found === '{}' ? name : found));
  return `${tense === 'past' ? PAST_TENSE[plan.verb] : plan.verb} ${object}`;
}

export function nameOf(row: RowName | undefined): string | undefined {
  return row && (row.label ?? row.placeholder ?? row.identifier);
}

export function touchOf([input]: Input[]): { from: Point; to?: Point } | undefined {
  if (input?.type === 'drag') return { from: input.from, to: input.to };
  return input?.type === 'tap' ? { from: input.at } : undefined;
}

/** Home and launching an app work from any screen, even one that cannot or may not be read. */
export function isWayOut(source: PlanSource): boolean {
  const leaves = (input: Input): boolean =>
    input.type === 'launch' || (input.type === 'button' && input.name === 'home');
  return typeof source !== 'function' && source.inputs.every(leaves);
}
