import type { Halt, Takeover } from '../../../preload/contract/phone.ts';
import { messageOf, Refusal } from '../../refusal.ts';
import { type Deferred, deferred } from '../../waiting.ts';
import type { Client } from '../jobs/call.ts';
import type { HaltKey, Services } from '../services.ts';

const IDLE_MS = 60_000;

/** Who may drive a phone now: nobody while it is halted, the person during a take-over, else one client at a time. */
export class Control {
  halt: Halt | undefined;
  takeover: Takeover | undefined;
  private handedBack: Deferred<void> | undefined;
  private turn: { client: Client; calls: number; lastSeen: number; idle?: NodeJS.Timeout } | undefined;

  constructor(
    private readonly key: HaltKey,
    private readonly services: Services,
    private readonly onChange: () => void,
  ) {
    this.halt = services.halts.load(key);
  }

  get driver(): Client | undefined {
    const { turn } = this;
    return turn && (turn.calls > 0 || Date.now() - turn.lastSeen < IDLE_MS) ? turn.client : undefined;
  }

  get whenHandedBack(): Promise<void> {
    return this.handedBack?.promise ?? Promise.resolve();
  }

  /** Why no agent may send input now, if none may. */
  refusal(): Refusal | undefined {
    if (!this.halt) return this.takeover && this.humanInControl();
    const hint = 'Stop and tell your user. Only a person can resume; phone_resume asks one.';
    return new Refusal('session_halted', `The phone is halted: ${this.halt.reason}`, hint, { by: this.halt.by });
  }

  humanInControl(): Refusal {
    const hint = this.services.hasWindow
      ? 'Wait until they hand it back; phone_status says when.'
      : 'Call phone_ask_human, which asks them to hand it back.';
    return new Refusal('human_in_control', 'The person has taken over the phone.', hint);
  }

  /** Without a window only an answer ends a take-over, so any client may have that question put again. */
  refusalOfHelp(clientId: string): Refusal | undefined {
    if (this.takeover && !this.services.hasWindow) return undefined;
    return this.refusal() ?? this.refusalOfTurn(clientId);
  }

  refusalOfTurn(clientId: string): Refusal | undefined {
    const { driver } = this;
    if (!driver || driver.id === clientId) return undefined;
    return new Refusal(
      'phone_in_use',
      `${driver.name} is driving this phone.`,
      'Try again once it has been idle for a minute.',
    );
  }

  /** Takes the turn for one call. The returned function ends the call; the turn lasts until the client idles or leaves. */
  claim(client: Client): () => void {
    const { driver } = this;
    const refusal = this.refusalOfTurn(client.id);
    if (refusal) throw refusal;
    const turn = driver && this.turn ? this.turn : { client, calls: 0, lastSeen: 0, idle: undefined };
    this.turn = turn;
    turn.calls++;
    if (!driver) this.onChange();
    return () => {
      turn.calls--;
      turn.lastSeen = Date.now();
      clearTimeout(turn.idle);
      turn.idle = setTimeout(this.onChange, IDLE_MS + 1).unref();
    };
  }

  leave(clientId: string): void {
    if (this.turn?.client.id !== clientId) return;
    this.turn = undefined;
    this.onChange();
  }

  /** A halt holds even if it cannot be stored. */
  setHalt(halt: Halt | undefined): void {
    this.halt = halt;
    try {
      this.services.halts.save(this.key, halt);
    } catch (error) {
      this.services.warn(`The halt state could not be stored, so a restart will not see it: ${messageOf(error)}`);
    }
    this.onChange();
  }

  setTakeover(takeover: Takeover | undefined): void {
    this.takeover = takeover;
    if (!takeover) this.handedBack?.resolve();
    this.handedBack = takeover && (this.handedBack ?? deferred());
    this.onChange();
  }
}
