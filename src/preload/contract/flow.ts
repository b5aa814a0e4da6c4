/** One key names the step and holds its arguments, and options may stand beside it: `{ press: { name: 'back' }, optional: true }`. */
export type FlowStep = Record<string, unknown>;

export interface Flow {
  version: 1;
  name: string;
  description?: string;
  app?: string;
  tags?: string[];
  /** Stands for the phone that an agent saved it from. */
  saved_from?: string;
  /** An input without a default is required. */
  inputs?: Record<string, { description?: string; default?: string }>;
  steps: FlowStep[];
  /** Run after the steps, whether or not they passed. */
  finally?: FlowStep[];
  outputs?: Record<string, { selector: Record<string, unknown>; field?: 'label' | 'value' | 'identifier' }>;
}

export interface FlowProblem {
  line?: number;
  cause: string;
}

/** One file of the flow folders. It has either `flow` or `problem`. */
export interface FlowFile {
  id: string;
  file: string;
  /** Ships with Tapwarden, for the practice phone. */
  sample: boolean;
  flow?: Flow;
  problem?: FlowProblem;
}

/** A line of the Flows tab. `key` is the file's path, or a made-up one until the flow is saved. */
export interface FlowListing {
  key: string;
  name: string;
  description?: string;
  tags: string[];
  file?: string;
  sample: boolean;
  unsaved: boolean;
  stepCount: number;
  problem?: FlowProblem;
}

/** A row of the editor. */
export interface StepView {
  /** Stays with the step when it is changed here or moves. One that is changed outside gets another. */
  id: string;
  /** `2.3` is the third step inside the second. Those of `finally` are numbered on from the others. */
  path: string;
  tool: string;
  sentence: string;
  /** For a launch whose app main cannot name: its id, and the words that follow the name. */
  opens?: { app: string; manner: string };
  /** Its options in words, such as `optional`. */
  remarks: string[];
  args: Record<string, unknown>;
  options: Record<string, unknown>;
  /** The step as YAML. */
  text: string;
  isFinal: boolean;
  /** For a `flow` step, the inputs of its file. */
  takes?: Flow['inputs'];
  /** The other file that it is written in, so it cannot be edited here. */
  includedFrom?: string;
}

/** The flow in the editor. */
export interface FlowDraft extends FlowListing {
  /** Unlike `key`, it outlasts the first Save. */
  id: string;
  source: string;
  /** A step's YAML that is typed and not yet applied. */
  typed?: { at: string; text: string };
  /** The file was changed outside, and so was this. */
  conflict?: { mine: string; theirs: string };
  canUndo: boolean;
  /** The flows that it could include, by their paths from it. */
  includable: { file: string; name: string }[];
  /** Absent while the source is too broken to tell its steps apart. */
  steps?: StepView[];
  inputs: NonNullable<Flow['inputs']>;
  /** The inputs that its last run was given. */
  values: Record<string, string>;
}

export const KEPT_VERSIONS = ['mine', 'theirs', 'both'] as const;
export type KeptVersion = (typeof KEPT_VERSIONS)[number];

export const ELEMENT_USES = ['tap', 'type', 'expect', 'wait', 'scroll', 'output'] as const;
export type ElementUse = (typeof ELEMENT_USES)[number];

export type StepState = 'running' | 'passed' | 'skipped' | 'failed';

export interface FlowVerdict {
  /** `invalid` is a flow that could not be run at all, or no phone to run it on. */
  status: 'passed' | 'failed' | 'invalid';
  message?: string;
  /** Why a `stop` step ended it early. */
  reason?: string;
  outputs?: Record<string, string | null>;
}

/** Steps count from 1 here, as in every message, and are numbered as the flow is now. */
export interface FlowRun extends Omit<FlowVerdict, 'status'> {
  key: string;
  from: number;
  /** The top-level step that it is at, or stopped at. */
  step: number;
  /** The same, down to the innermost step. Absent when an output failed, or the step is gone. */
  path?: string;
  /** By path. */
  states: Record<string, StepState>;
  /** Its screenshots, and the screen of its failure, as masked JPEGs. */
  pictures: { name: string; jpeg: Uint8Array }[];
  status: FlowVerdict['status'] | 'running' | 'stopped';
  /** The flow has changed since it began. */
  isOutdated?: boolean;
  /** The step at which Continue would begin, or why it cannot. */
  onward?: { step: number } | { obstacle: string };
}

export interface FlowRecording {
  phone: string;
  /** Why the last gesture is not quite what was recorded. */
  notice?: string;
  alertButtons?: string[];
}

export interface FlowsView {
  flows: FlowListing[];
  /** Deleted or discarded since the start, and ready to be brought back. */
  removed: { id: string; name: string }[];
  open?: FlowDraft;
  run?: FlowRun;
  recording?: FlowRecording;
}

/** Entries of the log to make a flow of. With `actor` and `phone`, only that client's on that phone. */
export interface KeptSteps {
  fromSeq?: number;
  toSeq?: number;
  actor?: string;
  phone?: string;
}
