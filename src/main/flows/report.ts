/** What a test runner is told of a run, beyond what an agent is. All of it is redacted, and pictures are masked JPEGs in base64. */
export interface FlowReport {
  /** The run's entry in the audit log. */
  seq?: number;
  /** Running it again could repeat something that had to be allowed. */
  hasApprovedEffect: boolean;
  /** What its own steps read with `as`, which a continued run needs again. */
  values: Record<string, string>;
  /** Its inputs. One that may be a password is `null`. */
  inputs: Record<string, string | null>;
  /** Why a `stop` step ended it. */
  reason?: string;
  screenshots: { name: string; picture: string }[];
  failure?: FlowFailure;
}

/** The phone at the moment of a failure, before `finally` ran. What could not be read is absent. */
export interface Evidence {
  /** Its rows, one to a line. */
  screen?: string;
  picture?: string;
  title?: string;
  alert?: string;
  /** The alert's. */
  buttons?: string[];
  /** How the nearest row differs from the selector. */
  differs?: string;
  /** The rows most like the target, each as a line and by the name that a person sees. */
  nearest?: { line: string; name?: string }[];
}

/** Where a step or an output is written. */
export interface SourceLine {
  file?: string;
  line?: number;
}

export interface FlowFailure extends Evidence, SourceLine {
  /** Such as `Step 2.3 (tap_element)` or `Output total`. */
  place: string;
  /** Absent for an output. */
  path?: string;
  /** Such as `round 2`, in a loop. */
  round?: string;
  /** The steps that included its file, innermost first. */
  includedBy: SourceLine[];
  /** The step as YAML. */
  wanted: string;
  /** A refusal's code, or the outcome of an input that did not do its work. */
  code: string;
  message: string;
  isMissingTarget: boolean;
  /** It looks for text that redaction hides. */
  seeksRedacted: boolean;
  /** `finally` sent input after it. */
  isCleanedUp: boolean;
  /** How `finally` failed after it. */
  cleanUp?: string;
}
