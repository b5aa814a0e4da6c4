import type { Place } from '../../preload/contract/task.ts';
import type { AgentText } from './agent-text.ts';

export interface OneTimeCode {
  /** `code-1` */
  ref: string;
  value: string;
  from: Place;
}

const MOST_KEPT = 1000;
/** Enough for a few guesses at a code, and far too few to find one. */
const HARMLESS_DIGITS = 100;

/** The one-time codes that were hidden from agents, each under the name by which it can be typed. */
export class OneTimeCodes {
  /** By the place and the text that each was seen in, the oldest first. */
  private readonly sightings = new Map<string, OneTimeCode>();
  private count = 0;

  constructor(private readonly agentText: Pick<AgentText, 'digits'>) {}

  /** What stands in place of a code, as `written` in `text`. */
  markFor(written: string, text: string, from: Place): string {
    const value = written.replace(/ |(?<=^\p{Nd}+)-(?=\p{Nd}+$)/gu, '');
    const key = JSON.stringify([from.app, from.site, value, text]);
    const code = this.sightings.get(key) ??
      this.seenAlready(value, from) ?? { ref: `code-${++this.count}`, value, from };
    this.sightings.set(key, code);
    const [oldest = ''] = this.sightings.keys();
    if (this.sightings.size > MOST_KEPT) this.sightings.delete(oldest);
    return `[${code.ref}]`;
  }

  get(ref: string): OneTimeCode | undefined {
    return [...this.sightings.values()].find((code) => code.ref === ref);
  }

  /** An agent that had typed many numbers could tell the right one by its sharing a name. */
  private seenAlready(value: string, { app, site }: Place): OneTimeCode | undefined {
    if (this.agentText.digits > HARMLESS_DIGITS) return undefined;
    return [...this.sightings.values()].find(
      (code) => code.value === value && code.from.app === app && code.from.site === site,
    );
  }
}
