export const REPORT_SECTIONS = ['sent', 'paid', 'deleted', 'other', 'denied', 'unanswered', 'halted'] as const;
export type ReportSection = (typeof REPORT_SECTIONS)[number];

export const SECTION_TITLES: Record<ReportSection, string> = {
  sent: 'Sent',
  paid: 'Paid',
  deleted: 'Deleted',
  other: 'Other effects',
  denied: 'Denied',
  unanswered: 'Left unanswered',
  halted: 'Halted',
};

/** One thing that happened. `tapwarden report --json` prints these fields, so their names are public. */
export interface ReportLine {
  /** Its entry in the audit log. */
  seq: number;
  time: number;
  phone: string;
  agent: string;
  /** The line as a person reads it, without its time. */
  sentence: string;
  effects?: string[];
  app?: string;
  /** The screen's title. In a conversation, whom it is with. */
  title?: string;
  text?: string;
  amount?: string;
  subject?: string;
  approver?: string;
  rules?: string[];
  outcome: string;
}

export type Report = { since: number } & Record<ReportSection, ReportLine[]>;
