import type { Point, Rect, Size } from './geometry.ts';
import type { Address } from './recipients.ts';

export type ResolutionTier = 'exact' | 'identifier' | 'label' | 'selector' | 'coordinate';
export type ActorKind = 'agent' | 'person' | 'system';
export type EntryKind = 'input' | 'read' | 'control';
export type Verdict = 'allowed' | 'asked' | 'approved' | 'denied' | 'blocked';

export type EntryOutcome = 'running' | 'waiting' | 'applied' | 'no_effect' | 'unknown' | 'ok' | 'refused' | 'invalid';

/** How an entry ended, as a person would say it. The outcome `refused` is told apart by its cause. */
export type EntryStatus =
  | Exclude<EntryOutcome, 'refused'>
  | 'approved'
  | 'denied'
  | 'unanswered'
  | 'blocked'
  | 'not_found'
  | 'failed'
  | 'stopped';

export interface EntryTarget {
  kind: string;
  label?: string;
  identifier?: string;
  rect: Rect;
  /** It is a field that held no text, so a flow may clear it before typing. */
  empty?: boolean;
  /** Finds this element again on a later run. */
  selector?: Record<string, string | number | boolean>;
}

/** What the card showed when the gate raised a concern. */
export interface EntryStakes extends Address {
  /** What the action could do, such as `send` or `pay`. */
  effects: string[];
  /** Where it would land could not be read, so it may do more than `effects` says. */
  isBlind?: true;
  /** The screen's title, or whom a link reaches. */
  title?: string;
  /** The draft. */
  text?: string;
  /** The other fields, boxes and choices that went with the draft. */
  changed?: { name: string; after: string }[];
  /** Only if it pays. */
  amount?: string;
  /** The item that it acts on, or the alert that it answers. */
  subject?: string;
  appName?: string;
  /** The host of the page, or of the address that was opened. */
  site?: string;
}

/** An effect that was committed to the log with its intent, and then sent. */
export type SentEffect = EntryStakes & Pick<Decision, 'time' | 'approver' | 'rules' | 'spent'>;

/** What was decided about one plan that had an effect, met a rule or was put to a person, and what became of it. */
export interface Decision {
  time: number;
  /** `Tap “Send”` */
  action: string;
  /** The app that takes the input: the one in front, or the one that a link or a launch opens. */
  app?: string;
  stakes: EntryStakes;
  /** `allowed` is by `rules` or `taskLines`, or without those by the settings. `asked` has had no answer. */
  verdict: Exclude<Verdict, 'blocked'>;
  /** The approver that said yes or no. */
  approver?: string;
  /** What a person wrote with their no. */
  note?: string;
  /** The standing rules that allowed or denied it. */
  rules?: string[];
  /** The lines of its entry's task that allowed it, by position. */
  taskLines?: number[];
  /** Why it was not in its entry's task. */
  beyondTask?: string;
  /** A sentence on why a rule that was meant for this did not hold. */
  unmetRule?: string;
  /** What counts against a rule's `max_per_day`, in hundredths. */
  spent?: number;
  /** Absent unless the input left. It is `unknown` from just before that, until the screen has been read. */
  outcome?: 'applied' | 'no_effect' | 'unknown';
}

/** Which step of a batch or a flow it is, and where that is written. */
export interface StepOrigin {
  /** `2.3` is the third step inside the second. A flow's output has none. */
  number?: string;
  /** Without its folder. */
  file?: string;
  line?: number;
  /** A missing target does not fail the flow. */
  optional?: boolean;
}

/** Where a flow failed, and what was on the screen instead. */
export interface EntryFailure {
  step: StepOrigin;
  /** The failed step's own entry, if it got as far as one. */
  seq?: number;
  differs?: string;
  nearest?: string[];
  alert?: string;
  buttons?: string[];
}

export interface AuditEntry extends Pick<Decision, 'approver' | 'note' | 'unmetRule'> {
  seq: number;
  /** The `seq` of the batch or flow that this step belongs to, which is stored before its steps. */
  parent?: number;
  step?: StepOrigin;
  /** The id of the task that it belongs to. */
  task?: string;
  time: number;
  /** One id for each start of the host. */
  run: string;
  phone: string;
  /** Which phone had that name. Entries of the first two releases have none. */
  phoneId?: string;
  /** What the window called that phone, if not by its name. */
  phoneTitle?: string;
  /** It was the practice phone. */
  simulated?: boolean;
  actor: string;
  actorKind: ActorKind;
  kind: EntryKind;
  tool: string;
  arguments: Record<string, unknown>;
  /** A plain sentence: `Tapped “Dana”`. */
  summary: string;
  app?: string;
  /** The host of the web page that was in front. */
  site?: string;
  target?: EntryTarget;
  touch?: { from: Point; to?: Point };
  screenSize?: Size;
  tier?: ResolutionTier;
  fingerprint?: { before?: string; after?: string };
  /** In order: one action can send twice. The fields from `verdict` to `effectsSent`, and those of a decision, sum these up. */
  decisions?: Decision[];
  verdict?: Verdict;
  /** The standing rule that decided in a person's place. */
  rule?: string;
  stakes?: EntryStakes;
  /** One action can send twice. `stakes` and `rule` are those of the latest. */
  effectsSent?: SentEffect[];
  /** How many inputs were committed to the log and then sent. */
  inputs: number;
  outcome: EntryOutcome;
  error?: { code: string; message: string };
  /** On a flow's own entry. */
  failure?: EntryFailure;
  durationMs?: number;
}

export interface AuditFilter {
  text?: string;
  actorKind?: ActorKind;
  status?: EntryStatus;
  phone?: string;
}

/** Masked JPEGs, one pixel per point. */
export interface StepPictures {
  before?: Uint8Array;
  after?: Uint8Array;
}
