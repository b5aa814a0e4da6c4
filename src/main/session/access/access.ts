import type { Halt, Takeover } from '../../../preload/contract/phone.ts';
import { messageOf, Refusal } from '../../refusal.ts';
import { Age, type Deferred, deferred } from '../../waiting.ts';
import type { Caller } from '../callers/caller.ts';
import type { AllAgents } from './all-agents.ts';

export interface HaltKey {
  phone: string;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}

export interface HaltStore {
  /** Every phone that the owner has, open or not. It comes before any save. */
  setKnownPhones(keys: HaltKey[]): void;
  load(key: HaltKey): { halt?: Halt; takeover?: Takeover };
  saveHalt(key: HaltKey, halt: Halt | undefined): void;
  saveTakeover(key: HaltKey, takeover: Takeover | undefined): void;
}

const IDLE_MS = 60_000;

/** Who may drive a phone now: nobody while it is halted, the person during a take-over, else one client at a time. */
export class Access {
  halt: Halt | undefined;
  takeover: Takeover | undefined;
  private handedBack: Deferred<void> | undefined;
  private resumed = deferred<void>();
  private turn: { client: Caller; calls: number; lastSeen: Age; idle?: NodeJS.Timeout } | undefined;

  constructor(
    private readonly key: HaltKey,
    private readonly halts: HaltStore,
    private readonly agents: Pick<AllAgents, 'refusal'>,
    private readonly hasWindow: boolean,
    private readonly warn: (message: string) => void,
    private readonly onChange: () => void,
  ) {
    ({ halt: this.halt, takeover: this.takeover } = halts.load(key));
    this.handedBack = this.takeover && deferred();
  }

  get activeClient(): Caller | undefined {
    const { turn } = this;
    return turn && (turn.calls > 0 || turn.lastSeen.ms < IDLE_MS) ? turn.client : undefined;
  }

  get whenHandedBack(): Promise<void> {
    return this.handedBack?.promise ?? Promise.resolve();
  }

  get whenResumed(): Promise<void> {
    return this.resumed.promise;
  }

  /** Why agents may not see the phone now, if they may not. */
  get refusalToLook(): Refusal | undefined {
    return this.takeover ? this.humanInControl() : this.agents.refusal;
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
  claimTurn(client: Caller): () => void {
    const hasTurn = this.activeClient !== undefined;
    const refusal = this.refusalOfTurn(client.id);
    if (refusal) throw refusal;
    const turn = hasTurn && this.turn ? this.turn : { client, calls: 0, lastSeen: new Age(), idle: undefined };
    this.turn = turn;
    turn.calls++;
    if (!hasTurn) this.onChange();
    return () => {
      turn.calls--;
      turn.lastSeen = new Age();
      clearTimeout(turn.idle);
      turn.idle = setTimeout(this.onChange, IDLE_MS + 1).unref();
    };
  }

  endTurn(clientId: string): void {
    if (this.turn?.client.id !== clientId) return;
    this.turn = undefined;
    this.onChange();
  }

  setHalt(halt: Halt | undefined): void {
    this.halt = this.store('halt', halt, (value) => this.halts.saveHalt(this.key, value));
    if (!halt) {
      this.resumed.resolve();
      this.resumed = deferred();
    }
    this.onChange();
  }

  setTakeover(takeover: Takeover | undefined): void {
    this.takeover = this.store('take-over', takeover, (value) => this.halts.saveTakeover(this.key, value));
    if (!takeover) this.handedBack?.resolve();
    this.handedBack = takeover && (this.handedBack ?? deferred());
    this.onChange();
  }

  /** A halt or a take-over holds even if it cannot be stored, and then says so. */
  private store<T extends Halt | Takeover>(
    what: string,
    value: T | undefined,
    save: (value?: T) => void,
  ): T | undefined {
    const plain = value && { ...value };
    delete plain?.notStored;
    try {
      save(plain);
      return plain;
    } catch (error) {
      const cause = messageOf(error);
      this.warn(
        plain
          ? `The ${what} could not be stored, so a restart would end it: ${cause}`
          : `The end of the ${what} could not be stored, so a restart may bring it back: ${cause}`,
      );
      return plain && { ...plain, notStored: cause };
    }
  }

  private refusalForAll(): Refusal | undefined {
    return this.halt ? haltRefusal(this.halt) : this.refusalToLook;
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
  return new Refusal('session_halted', `The phone is halted: ${reason.replace(/(?<=[\p{L}\p{N}])$/u, '.')}`, hint, {
    by,
  });
}
