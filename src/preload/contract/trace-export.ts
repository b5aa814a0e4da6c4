/** Without bounds, this run. */
export interface TraceRange {
  fromSeq?: number;
  toSeq?: number;
}

export interface TraceOptions extends TraceRange {
  format: 'html' | 'json';
  pictures: boolean;
}

export interface TracePreview {
  steps: number;
  inputs: number;
  /** Steps that the person took, not an agent. */
  byPerson: number;
  apps: string[];
  period?: { from: number; to: number };
}

/** In steps. */
export interface ExportProgress {
  done: number;
  total: number;
}
