import type { Halt, Takeover } from '../../../preload/contract/phone.ts';
import { messageOf, Refusal } from '../../refusal.ts';
import { type Deferred, deferred } from '../../waiting.ts';
import type { Client } from '../jobs/call.ts';

export interface HaltKey {
  phone: string;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}

export interface HaltStore {
  load(key: HaltKey): Halt | undefined;
  save(key: HaltKey, halt: Halt | undefined): void;
}

const IDLE_MS = 60_000;

/** Who may drive a phone now: nobody while it is halted, the person during a take-over, else one client at a time. */
export class Access {
  halt: Halt | undefined;
  takeover: Takeover | undefined;
  private handedBack: Deferred<void> | undefined;
  private turn: { client: Client; calls: number; lastSeen: number; idle?: NodeJS.Timeout } | undefined;

  constructor(
    private readonly key: HaltKey,
    private readonly halts: HaltStore,
    private readonly hasWindow: boolean,
    private readonly warn: (message: string) => void,
    private readonly onChange: () => void,
  ) {
    this.halt = halts.load(key);
  }

  get activeClient(): Client | undefined {
    const { turn } = this;
    return turn && (turn.calls > 0 || Date.now() - turn.lastSeen < IDLE_MS) ? turn.client : undefined;
  }

  get whenHandedBack(): Promise<void> {
    return this.handedBack?.promise ?? Promise.resolve();
  }

  assertAgentsMayAct(): void {
    const refusal = this.refusalForAll();
    if (refusal) throw refusal;
  }

  /** Why this client may not send input now, if it may not. */
  refusalFor(clientId: string): Refusal | undefined {
    return this.refusalForAll() ?? this.refusalOfTurn(clientId);
  }

  humanInControl(): Refusal {
    const hint = this.hasWindow
      ? 'Wait until they hand it back; phone_status says when.'
      : 'Call phone_ask_human, which asks them to hand it back.';
    return new Refusal('human_in_control', 'The person has taken over the phone.', hint);
  }

  /** Takes the turn for one call. The returned function ends the call; the turn lasts until the client idles or leaves. */
  claimTurn(client: Client): () => void {
    const hasTurn = this.activeClient !== undefined;
    const refusal = this.refusalOfTurn(client.id);
    if (refusal) throw refusal;
    const turn = hasTurn && this.turn ? this.turn : { client, calls: 0, lastSeen: 0, idle: undefined };
    this.turn = turn;
    turn.calls++;
    if (!hasTurn) this.onChange();
    return () => {
      turn.calls--;
      turn.lastSeen = Date.now();
      clearTimeout(turn.idle);
      turn.idle = setTimeout(this.onChange, IDLE_MS + 1).unref();
    };
  }

  endTurn(clientId: string): void {
    if (this.turn?.client.id !== clientId) return;
    this.turn = undefined;
    this.onChange();
  }

  /** A halt holds even if it cannot be stored. */
  setHalt(halt: Halt | undefined): void {
    this.halt = halt;
    try {
      this.halts.save(this.key, halt);
    } catch (error) {
      this.warn(`The halt state could not be stored, so a restart will not see it: ${messageOf(error)}`);
    }
    this.onChange();
  }

  setTakeover(takeover: Takeover | undefined): void {
    this.takeover = takeover;
    if (!takeover) this.handedBack?.resolve();
    this.handedBack = takeover && (this.handedBack ?? deferred());
    this.onChange();
  }

  private refusalForAll(): Refusal | undefined {
    return this.halt ? haltRefusal(this.halt) : this.takeover && this.humanInControl();
  }

  private refusalOfTurn(clientId: string): Refusal | undefined {
    const { activeClient } = this;
    if (!activeClient || activeClient.id === clientId) return undefined;
    const hint = 'Try again once it has been idle for a minute.';
    return new Refusal('phone_in_use', `${activeClient.name} is driving this phone.`, hint);
  }
}

export function haltRefusal({ reason, by }: Halt): Refusal {
  const hint = 'Stop and tell your user. Only a person can resume; phone_resume asks one.';
  return new Refusal('session_halted', `The phone is halted: ${reason}`, hint, { by });
}
