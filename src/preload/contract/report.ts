import type { LoggedEffect, Section } from './account.ts';

/** An effect or a halt. `tapwarden report --json` prints these fields, so their names are public. */
export type ReportLine = Partial<LoggedEffect> &
  Pick<LoggedEffect, 'seq' | 'time' | 'phone' | 'agent'> & {
    /** The line as a person reads it, without its time. */
    sentence: string;
    /** That of its whole entry. */
    outcome: string;
  };

/** `gap` says that the log lacks some of what was done. */
export type Report = { since: number; gap?: { time: number; sentence: string } } & Record<Section, ReportLine[]>;
