import type { ResolutionTier } from '../../../preload/contract/audit.ts';
import type { Point } from '../../../preload/contract/geometry.ts';
import type { Place } from '../../../preload/contract/task.ts';
import type { Input } from '../../driver/input.ts';
import { hostsOpenedBy } from '../../policy/destinations.ts';
import type { Proposal } from '../../policy/gate.ts';
import type { Stakes } from '../../policy/stakes.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { UNKNOWN_SITE } from '../../sites/hosts.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Wording } from '../sentence.ts';

/** One thing to do to the screen as it is now. It is plain data: what is judged is what is sent. */
export interface Plan extends Wording, Pick<Proposal, 'typing' | 'cuts' | 'secretRisk' | 'ownsClipboard'> {
  /** Sent in order with no read between them, like the chunks of a text. */
  inputs: Input[];
  /** This field must have the keyboard focus before each input, or the rest is not sent. */
  needsFocus?: Row;
  /** It taps an empty field for plain keys, which are read back. The phone's word that it has the focus may stand for a read. */
  keysFollow?: boolean;
  /** It is meant only to scroll, or to go back. */
  navigation?: 'scroll' | 'back';
  /** A row of the redacted view. */
  row?: Row;
  tier?: ResolutionTier;
  /** What the agent wants to type or open. It is shown as the agent's text, never as fact. */
  agentText?: string;
  /** The app that it leads to, which must be in scope; `null` when that cannot be told. */
  leadsTo?: string | null;
  /** The inputs enter this secret. From the first one on, the value and whatever the field holds read `[secret]`. */
  secret?: { value: string; field?: Row };
  secretUse?: SecretUse;
  /** Where it touches would give a secret away, so it has no target, touch point or picture. */
  covert?: boolean;
}

/** A stored secret on its way into a place that its ties do not rule out. */
export interface SecretUse {
  ref: string;
  app?: string;
  /** Present if it goes into a web page. */
  site?: string;
  /** The owner has tied it to this very place. */
  isTiedHere: boolean;
  /** Present for a one-time code, which is no stored secret: where it was read. */
  codeFrom?: Place;
  /** The field may show its text. */
  isShown: boolean;
}

/** A plan that needs no screen, or the way to make one from the current screen. After a yes it is made again. */
export type PlanSource = Plan | ((scene: Scene) => Plan);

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

export function opensApp({ inputs }: Plan): boolean {
  return inputs.some(({ type }) => type === 'launch' || type === 'url');
}

/** Opening an app or a link is an input to the app that opens, whatever is in front. */
export function appTaking(plan: Plan, screen: Screen): string | undefined {
  return opensApp(plan) ? (plan.leadsTo ?? undefined) : screen.app;
}

/** The host that takes the input: the one that it opens, or else that of the page in front. */
export function siteTaking(plan: Plan, stakes: Stakes): string | undefined {
  const [opened, ...others] = new Set(hostsOpenedBy(stakes));
  if (others.length > 0) return UNKNOWN_SITE;
  return opened ?? (opensApp(plan) ? undefined : stakes.screen.site);
}

export function keysOf({ inputs }: Plan): string {
  return inputs.map((input) => (input.type === 'keys' ? input.text : '')).join('');
}
