import type { ResolutionTier } from '../../../preload/contract/audit.ts';
import type { Point } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import type { Proposal } from '../../policy/gate.ts';
import type { Row } from '../../screen/row.ts';
import { ellipsize, plain } from '../../screen/text.ts';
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

/** One thing to do to the screen as it is now. The route judges it, records it and sends it. */
export interface Plan extends Pick<Proposal, 'typing' | 'secretRisk' | 'ownsClipboard'> {
  /** Sent in order with no read between them, like the chunks of a text. */
  inputs: Input[];
  /** Runs before each input, and throws to stop the rest. */
  guard?(signal: AbortSignal): Promise<void>;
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
  /** The number of inputs would give a secret's length away, so the log counts them as one. */
  uncounted?: boolean;
  /** Where it touches would give a secret away, so it has no target, touch point or picture. */
  covert?: boolean;
  /** Called just before the first input leaves. */
  onSend?(): void;
}

/** A plan that needs no screen, or the way to make one from the current screen. It may be asked for again. */
export type Move = Plan | ((scene: Scene) => Plan);

export function sentenceOf(
  plan: Pick<Plan, 'verb' | 'object'>,
  row: Row | undefined,
  tense: 'request' | 'past' = 'request',
): string {
  const text = row && (row.label ?? row.placeholder ?? row.identifier);
  const name = text ? curlyQuoted(text) : `an unnamed ${row?.kind ?? 'spot'}`;
  return `${tense === 'past' ? PAST_TENSE[plan.verb] : plan.verb} ${plan.object.replace('{}', () => name)}`;
}

/** On one line and free of control characters, since it is shown in terminals and dialogs. */
export function curlyQuoted(text: string, length = 80): string {
  return `“${ellipsize(plain(text).replace(/\p{Cc}/gu, ''), length)}”`;
}

export function touchOf([input]: Input[]): { from: Point; to?: Point } | undefined {
  if (input?.type === 'drag') return { from: input.from, to: input.to };
  return input?.type === 'tap' ? { from: input.at } : undefined;
}
