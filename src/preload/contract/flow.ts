/** A tool call without its `phone_` prefix: `{ tap_element: { selector: { label: 'Next' } } }`. */
export type FlowStep = Record<string, Record<string, unknown>>;

export interface Flow {
  version: 1;
  name: string;
  description?: string;
  app?: string;
  /** An input without a default is required. */
  inputs?: Record<string, { description?: string; default?: string }>;
  steps: FlowStep[];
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
