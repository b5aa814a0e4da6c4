import { tableYaml } from '../../flows/format.ts';
import { mapTexts } from '../../flows/inputs.ts';
import type { Evidence, FlowFailure, SourceLine } from '../../flows/report.ts';
import { isTable, type StepParts } from '../../flows/step-parts.ts';
import { Refusal, type RefusalCode } from '../../refusal.ts';
import type { Sought } from '../../screen/selector.ts';
import { ellipsize } from '../../screen/text.ts';
import { parseArguments } from '../arguments.ts';
import { selectorSchema } from '../targets/target.ts';
import type { StepResult } from './steps.ts';

const MISSING: RefusalCode[] = ['element_not_found', 'element_hidden', 'no_alert'];
const LONGEST_WANTED = 600;

/** A step, or an output with its name as `kind`, and where it is written. */
export interface StepPlace extends SourceLine {
  /** Absent for an output. */
  path?: number[];
  parts: StepParts;
  includedBy: SourceLine[];
}

/** Ends a flow, unless an `optional` step around it forgives it. */
export class StepFailure extends Error {
  evidence: Evidence = {};
  /** What then went wrong in `finally`. */
  cleanUp: StepFailure | undefined;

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
    return MISSING.includes(reason.code) || (waitedInVain && String(args.absent) !== 'true');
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
    const { reason, cleanUp } = this;
    const { path, file, line, includedBy, parts } = this.place;
    // Typed text may have been meant for a secure field.
    const args = parts.kind === 'type' ? { ...parts.args, text: '…' } : parts.args;
    const wanted = { [parts.kind]: args, ...parts.options };
    const safe = mapTexts(wanted, (text) => redact(text));
    return {
      ...this.evidence,
      place: this.title,
      path: path?.join('.'),
      file,
      line,
      includedBy,
      wanted: ellipsize(tableYaml(safe), LONGEST_WANTED),
      code: reason instanceof Refusal ? reason.code : reason.outcome === 'applied' ? 'unmet' : reason.outcome,
      message: redact(this.message),
      isMissingTarget: this.isMissingTarget,
      seeksRedacted: JSON.stringify(safe) !== JSON.stringify(wanted),
      cleanUp: cleanUp && `${cleanUp.title}: ${redact(cleanUp.message)}`,
    };
  }

  private get title(): string {
    const { path, parts } = this.place;
    return path ? `Step ${path.join('.')} (${parts.kind})` : `Output ${parts.kind}`;
  }
}

const NOTHING_TO_SAY: Partial<Record<StepResult['outcome'], string>> = {
  no_effect: 'The phone took the input, but nothing changed.',
  unknown: 'The input was sent, but its effect could not be seen.',
  applied: 'The screen changed, but not as the step asked.',
};
