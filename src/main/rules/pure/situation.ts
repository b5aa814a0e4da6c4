import type { Effect } from '../../../preload/contract/effect.ts';
import type { AmountReading } from './money.ts';
import type { Navigation } from './rule.ts';

/**
 * The least that may answer a concern: any allow that holds, one that calls the control harmless, one that names the control,
 * one for the concern's effect, one that names its site, a person, or nobody at all.
 */
export type Answerer =
  'any_rule' | 'rule_for_control' | 'rule_naming_control' | 'rule_for_effect' | 'rule_for_site' | 'person' | 'nobody';

/** Whom a message goes to. With a `doubt`, it may go to others too. No names and no doubt: it is no addressed message. */
export interface Recipients {
  names: string[];
  doubt?: string;
}

/** A saved flow that runs unedited from its first step. `hash` covers all that it includes. */
export interface TrustableRun {
  id: string;
  hash: string;
  /** The defaults too. */
  inputs: Record<string, string>;
  /** The texts in its steps so far, with their inputs filled in: those that it types, and all the others. */
  words: { typed: string[]; named: string[] };
}

/** All that rules are held against: one input, on one screen, by one client. */
export interface Situation {
  phone: { id: string; name: string; saved: boolean };
  isPractice?: boolean;
  /** The name of the client's key. A name that it merely claims is not here. */
  agent?: string;
  flow?: TrustableRun;
  app?: string;
  /** The host of the page, or of the address that is opened. It may be `UNKNOWN_SITE`. */
  site?: string;
  title?: string;
  /** What else could be called its title: the rest of its bar, and its headings. */
  otherTitles?: string[];
  /** The input goes to a screen that shows no title, and so could be any. */
  isUntitled?: boolean;
  /** Only for an input that reaches a person. */
  recipients?: Recipients;
  /** The draft that it would send, if all of that can be read. */
  text?: string;
  /** The control that takes the input, when that is beyond doubt. */
  control?: string;
  /** Every name of every control that the input might set off. */
  nearbyControls: string[];
  /** A touch may land on a screen that was not read, so it could set off any control there. */
  mayReachAnything?: boolean;
  /** The tree is missing or partial, so no allow can be shown to hold. */
  isUnreadable?: boolean;
  navigation?: Navigation;
  /** Everything that it might do, whichever of the gate's switches are on. */
  effects: Effect[];
  amount: AmountReading;
  now: number;
}
