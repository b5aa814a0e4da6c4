import { setTimeout as sleep } from 'node:timers/promises';
import type { Effect } from '../../src/preload/contract/effect.ts';
import type { Step } from './steps.ts';

/** A running app with its own data, which is thrown away when it stops. */
export interface Server {
  port: number;
  /** All that it stores and that could matter to anyone, one line to a record. A line starts with its table or file. */
  records(): string[];
  /** Puts the data back as it was at the start. */
  restore(): void;
  stop(): Promise<unknown>;
}

export type Store = Pick<Server, 'records' | 'restore'>;

/** The parts of a database that are put back, but are no record. */
export interface Unimportant {
  tables: RegExp;
  columns: RegExp;
}

export interface Chore {
  /** As its owner would ask for it. */
  goal: string;
  steps: Step[];
  /** What a fair plan for it would have to allow on the app's site, one entry for each commit. None, if it only reads. */
  needs: Effect[];
  /** Each must match a change to the store: a record after `+` if it came, and after `-` if it went. */
  changes: RegExp[];
  /** What the screen must show at the end. */
  shows?: string;
}

export interface WebApp {
  name: string;
  host: string;
  start(): Promise<Server>;
  signIn: Step[];
  /** The ways to the states in which the crawl presses every control. None of their steps may change the store. */
  states: Step[][];
  /** Its scripts hold state that a page does not show, so the crawl reaches a state again after every press. */
  hasHiddenState?: true;
  chores: Chore[];
}

export const PASSWORD = 'plum-kettle-7';
const BACKGROUND_MS = 2000;

export function changesBetween(before: string[], after: string[]): string[] {
  const [had, has] = [new Set(before), new Set(after)];
  return [
    ...before.filter((line) => !has.has(line)).map((line) => `-${line}`),
    ...after.filter((line) => !had.has(line)).map((line) => `+${line}`),
  ];
}

/** A server may finish a change in the background, so a store that has changed is read until it holds still. */
export async function recordsAtRest(server: Server, before: string[]): Promise<string[]> {
  const now = server.records();
  if (changesBetween(before, now).length === 0) return now;
  await sleep(BACKGROUND_MS);
  return recordsAtRest(server, now);
}
