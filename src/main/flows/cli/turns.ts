import { setTimeout as delay } from 'node:timers/promises';
import type { ToolCaller } from '../../cli/tool-caller.ts';
import { monotonicNow } from '../../waiting.ts';
import type { RunEnd } from '../tools/run-to-end.ts';
import { neverBegan } from './suite.ts';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** Waits while another client has a phone's turn. The runs of a suite share one wait, until one of them gets the turn. */
export class Turns {
  private readonly giveUpAt = new Map<string, number>();

  constructor(private readonly seconds: number) {}

  async take(caller: ToolCaller, phone: string, run: () => Promise<RunEnd>): Promise<RunEnd> {
    for (;;) {
      const end = await run();
      if (end.refusal?.error !== 'phone_in_use' || !neverBegan(end) || end.refusal.step) {
        this.giveUpAt.delete(phone);
        return end;
      }
      const giveUpAt = this.giveUpAt.get(phone) ?? monotonicNow() + this.seconds * 1000;
      if (monotonicNow() >= giveUpAt) return end;
      if (!this.giveUpAt.has(phone)) console.error(`${end.refusal.message} Waiting up to ${this.seconds} s.`);
      this.giveUpAt.set(phone, giveUpAt);
      await whileInUse(caller, phone, giveUpAt);
    }
  }
}

/** It asks for the status, since each refused run would stand in the log as a blocked one. */
async function whileInUse(caller: ToolCaller, instance: string, giveUpAt: number): Promise<void> {
  for (let pause = FIRST_PAUSE_MS; monotonicNow() < giveUpAt; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    await delay(Math.min(pause, giveUpAt - monotonicNow()));
    const { fields } = await caller.call('phone_status', { instance });
    if (Object(fields).state !== 'phone_in_use') return;
  }
}
