import { duration } from './entry-wording.ts';

/** What the live check found out about one thing that Tapwarden assumes of a phone. It holds no text from the screen. */
export interface Finding {
  id: string;
  assumption: string;
  /** With `note` the phone differs in a way that Tapwarden copes with. `skipped` was not measured, and says why. */
  result: 'held' | 'failed' | 'note' | 'skipped';
  detail: string;
  /** How long the call in question took. */
  ms?: number;
}

export interface LiveReport {
  tapwarden: string;
  computer: string;
  /** Its kind and its iOS, never its name or address. */
  phone: string;
  findings: Finding[];
}

/** The window's live check, running or over. */
export interface LiveCheckView {
  phone: string;
  findings: Finding[];
  total: number;
  /** Present once it is over. */
  summary?: string;
}

export const FINDING_WORDS: Record<Finding['result'], string> = {
  held: 'held',
  failed: 'FAILED',
  note: 'note',
  skipped: 'skipped',
};

export function durationOf({ ms }: Finding): string {
  return ms === undefined ? '' : duration(ms);
}
