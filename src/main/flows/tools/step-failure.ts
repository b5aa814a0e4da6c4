import type { EntryFailure } from '../../../preload/contract/audit.ts';
import { isTable } from '../../../preload/contract/plain-data.ts';
import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { Alert } from '../../driver/driver.ts';
import { Refusal } from '../../refusal.ts';
import type { Sought } from '../../screen/selector.ts';
import type { StepRecord } from '../../session/contexts/job-context.ts';
import { parseArguments } from '../../tools/arguments.ts';
import type { StepResult } from '../../tools/sequences/steps.ts';
import { selectorSchema } from '../../tools/targets/target.ts';
import type { Evidence, FlowFailure, SourceLine } from '../report.ts';
import type { StepParts } from '../step-parts.ts';
import { describeWanted } from './wanted.ts';

/** A step, or an output with its name as `kind`, and where it is written. */
export interface StepPlace extends SourceLine {
  /** Absent for an output. */
  path?: number[];
  isInFinally?: boolean;
  parts: StepParts;
  /** Before its inputs were filled in. */
  written: StepParts;
  includedBy: SourceLine[];
  /** The loops around it, outermost first. */
  rounds: { loop: string; round: number }[];
}

/** Such as `round 2`. Nested loops are told apart by their steps. */
export function roundsOf({ rounds }: StepPlace): string | undefined {
  const each = rounds.map(({ loop, round }) => `round ${round}${rounds.length > 1 ? ` of step ${loop}` : ''}`);
  return each.join(', ') || undefined;
}

/** A `stop` step ends the whole run, and it passes. */
export class EarlyEnd extends Error {}

/** Ends a flow, unless an `optional` step around it forgives it. */
export class StepFailure extends Error {
  evidence: Evidence = {};
  record: StepRecord = { origin: {}, hasSent: false };
  /** What then went wrong in `finally`. */
  cleanUp: StepFailure | undefined;
  /** `finally` has sent input since, so the phone is no longer where this happened. */
  isCleanedUp = false;

  constructor(
    readonly place: StepPlace,
    /** A refusal, or an input that did not do its work. */
    readonly reason: Refusal | StepResult,
  ) {
    super(reason instanceof Refusal ? reason.message : reason.notes.join(' ') || NOTHING_TO_SAY[reason.outcome]);
  }

  get isMissingTarget(): boolean {
    const { reason } = this;
    const { kind, args } = this.place.parts;
    if (!(reason instanceof Refusal)) return kind === 'scroll' && reason.unmet === true;
    // Only a wait that ran its course has the screen. Any other timeout is the phone's.
    const waitedInVain = kind === 'wait_for' && reason.code === 'timeout' && 'screen' in reason.details;
    return hasTrait(reason.code, 'absent') || (waitedInVain && String(args.absent) !== 'true');
  }

  get sought(): Sought | undefined {
    const { kind, args } = this.place.parts;
    const sought = args.until ?? args.selector ?? (['wait_for', 'expect'].includes(kind) ? args.text : undefined);
    if (!isTable(sought)) return typeof sought === 'string' ? sought : undefined;
    try {
      return parseArguments(selectorSchema, sought);
    } catch {
      // The selector itself is what failed.
      return undefined;
    }
  }

  describe(redact: (text: string) => string): FlowFailure {
    const { cleanUp } = this;
    const { path, file, line, includedBy } = this.place;
    return {
      ...this.seen,
      ...describeWanted(this.place, this.record.logged, redact),
      place: this.place.isInFinally ? `${this.title}, in finally` : this.title,
      path: path?.join('.'),
      round: roundsOf(this.place),
      file,
      line,
      includedBy,
      code: this.code,
      message: redact(this.message),
      isMissingTarget: this.isMissingTarget,
      isCleanedUp: this.isCleanedUp,
      cleanUp: cleanUp && `${cleanUp.title}: ${redact(cleanUp.message)}`,
    };
  }

  forLog(): EntryFailure {
    const { differs, nearest, alert, buttons } = this.seen;
    const { origin: step, seq } = this.record;
    return { step, seq, differs, nearest: nearest?.map(({ line }) => line), alert, buttons };
  }

  private get code(): string {
    const { reason } = this;
    return reason instanceof Refusal ? reason.code : reason.outcome === 'applied' ? 'unmet' : reason.outcome;
  }

  /** The evidence that bears on the failure. An agent's run gathers none, but its refusal may have some. */
  private get seen(): Evidence {
    const { differs, alert }: { differs?: string; alert?: Alert } =
      this.reason instanceof Refusal ? this.reason.details : {};
    const seen = { differs, alert: alert?.text, buttons: alert?.buttons, ...this.evidence };
    const isAboutFinding = hasTrait(this.code, 'showsNearest') || this.code === 'unmet' || this.code === 'no_effect';
    return isAboutFinding ? seen : { ...seen, differs: undefined, nearest: undefined };
  }

  private get title(): string {
    const { path, parts } = this.place;
    const title = path ? `Step ${path.join('.')} (${parts.kind})` : `Output ${parts.kind}`;
    return [title, roundsOf(this.place)].filter(Boolean).join(', ');
  }
}

const NOTHING_TO_SAY: Partial<Record<StepResult['outcome'], string>> = {
  no_effect: 'The phone took the input, but nothing changed.',
  unknown: 'The input was sent, but its effect could not be seen.',
  applied: 'The screen changed, but not as the step asked.',
};
