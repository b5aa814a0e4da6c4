import type { Effect } from '../../../preload/contract/effect.ts';

/** Each has its own switch and word lists in the settings. The gravest comes first. */
export const QUESTIONS = ['destructive', 'person', 'permission'] as const;
export type Question = (typeof QUESTIONS)[number];

/** The headings under which a language lists its words, each with the switch that it belongs to and its effect. */
export const TOPICS = {
  send: { question: 'destructive', effect: 'send' },
  pay: { question: 'destructive', effect: 'pay' },
  delete: { question: 'destructive', effect: 'delete' },
  /** Blocking, reporting, banning and leaving. */
  moderate: { question: 'destructive', effect: 'social' },
  account: { question: 'destructive', effect: 'account' },
  /** Doors, cars and alarms. */
  unlock: { question: 'destructive', effect: 'access' },
  secret: { question: 'destructive', effect: 'secret' },
  other: { question: 'destructive', effect: 'other' },
  /** Writing to somebody in private. */
  message: { question: 'person', effect: 'send' },
  social: { question: 'person', effect: 'social' },
  access: { question: 'permission', effect: 'access' },
} as const satisfies Record<string, { question: Question; effect: Effect }>;

export type Topic = keyof typeof TOPICS;

/** The owner's lists say which switch a word belongs to, and no more. */
export const OWN_EFFECTS: Record<Question, Effect> = { destructive: 'other', person: 'social', permission: 'access' };
