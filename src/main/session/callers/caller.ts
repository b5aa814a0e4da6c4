import type { AgentKey } from '../../../preload/contract/keys.ts';
import type { Reach } from '../../policy/scope.ts';
import { Noes } from './noes.ts';

/** How a client introduces itself with each call. */
export interface Client {
  /** Survives reconnects. It means nothing beyond that. */
  id: string;
  name: string;
  /** Present when the client proved itself with a key. `name` alone is only a claim. */
  key?: AgentKey;
  /** The only apps that it wants to see or touch, within those that the policy allows. */
  apps?: string[];
}

/** Callers that have no noes are forgotten past this many, the longest unheard first. */
const MOST_KEPT = 1000;

/** All that is known of one client, on every phone. */
export class Caller {
  readonly noes = new Noes();

  constructor(private client: Client) {}

  get id(): string {
    return this.client.id;
  }

  get name(): string {
    return this.client.name;
  }

  get key(): AgentKey | undefined {
    return this.client.key;
  }

  get reach(): Reach {
    return { apps: this.client.apps ?? 'all' };
  }

  reintroduce(client: Client): void {
    this.client = client;
  }
}

/** The host's callers. */
export class Callers {
  private readonly known = new Map<string, Caller>();

  callerFor(client: Client): Caller {
    const caller = this.known.get(client.id) ?? new Caller(client);
    caller.reintroduce(client);
    this.known.delete(client.id);
    this.known.set(client.id, caller);
    const spare = this.known.size > MOST_KEPT && this.all().find(({ noes }) => noes.cautions.length === 0);
    if (spare && spare !== caller) this.forget(spare.id);
    return caller;
  }

  all(): Caller[] {
    return [...this.known.values()];
  }

  /** For a client whose id will never call again. */
  forget(id: string): void {
    this.known.delete(id);
  }
}
