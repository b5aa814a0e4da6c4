import { type Caution, SHARED_TOKEN } from '../../../preload/contract/approval.ts';
import type { AgentKey } from '../../../preload/contract/keys.ts';
import { type Actor, agentNamed } from '../../audit/open-entry.ts';
import type { Concern } from '../../policy/concern.ts';
import { placeShown } from '../../policy/place.ts';
import type { Reach } from '../../policy/scope.ts';
import type { Refusal } from '../../refusal.ts';
import type { Screen } from '../../screen/screen.ts';
import { quote } from '../../screen/text.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import { ReadTexts } from './read-texts.ts';

/** How a client introduces itself with each call. */
export interface Client {
  /** Survives reconnects. It means nothing beyond that. */
  id: string;
  name: string;
  /** Present when the client proved itself with a key. `name` alone is only a claim. */
  key?: AgentKey;
  /** It runs inside Tapwarden, as the window's agent and flow runner do, so no other client can pose as it. */
  isBuiltIn?: boolean;
  /** The only apps that it wants to see or touch, within those that the policy allows. */
  apps?: string[];
  /** Patterns for the sites that the owner wrote in its goal. */
  goalSites?: string[];
  /** The flows that it runs are run by the owner. */
  isOwnersRunner?: boolean;
}

/** A no that came after its call had returned, redacted for the agent. */
export interface LateDenial {
  denied: string;
  note?: string;
}

export function remarkOn({ denied, note }: LateDenial): string {
  return note ? `${denied} Their note: ${quote(note)}` : denied;
}

/** `setting` is the switch that the no was about. */
type KeptCaution = Caution & Pick<Concern, 'setting'>;
type Place = Pick<Caution, 'phone' | 'app'>;

/** What tasks make of one client at this moment. */
export interface TaskLimits {
  /** The task that its calls are logged under. */
  id?: string;
  reach: NonNullable<Reach['task']>;
  /** Why it gets nothing on this phone, if that is so. */
  refusal(phoneId: string): Refusal | undefined;
}

/** What outlasts a call: the noes that each client has had, and the yeses that last. */
export class Callers {
  /** The oldest first. */
  readonly cautions = new Set<KeptCaution>();
  /** By client and phone. */
  readonly unheard = new Map<string, LateDenial>();
  /** By client and `Concern.lastsAs`. */
  readonly lastingYeses = new Set<string>();

  readonly readTexts = new ReadTexts();
  constructor(readonly taskLimitsOf: (caller: Caller) => TaskLimits | undefined) {}

  callerFor(client: Client): Caller {
    return new Caller(client, this);
  }

  cautionOf(principal: string, { phone, app }: Place): KeptCaution | undefined {
    return [...this.cautions].find(
      (each) => each.principal === principal && each.phone === phone && each.app?.toLowerCase() === app?.toLowerCase(),
    );
  }
}

/** All that is known of one client. A job keeps the one that started it, so no later call can widen its limits. */
export class Caller {
  readonly id: string;
  readonly name: string;
  readonly key: AgentKey | undefined;
  /**
   * Who it provably is: a key's holder, a built-in client, or `SHARED_TOKEN` for every other client alike.
   * Whatever a client must not escape is kept under this, since `id` and `name` are its own choice.
   */
  readonly principal: string;
  readonly isBuiltIn: boolean;
  private readonly apps: Reach['apps'];
  /** Patterns for the sites that the owner wrote in its goal, or in the flow that it runs for them. */
  readonly ownersSites: string[];
  private readonly isOwnersRunner: boolean;

  constructor(
    { id, name, key, isBuiltIn, apps, goalSites = [], isOwnersRunner = false }: Client,
    private readonly kept: Callers,
  ) {
    [this.id, this.name, this.key, this.apps] = [id, name, key, apps ?? 'all'];
    this.isBuiltIn = isBuiltIn ?? false;
    this.principal = key || isBuiltIn ? id : SHARED_TOKEN;
    [this.ownersSites, this.isOwnersRunner] = [[...goalSites], isOwnersRunner];
  }

  get task(): TaskLimits | undefined {
    return this.kept.taskLimitsOf(this);
  }

  get reach(): Reach {
    return { apps: this.apps, task: this.task?.reach };
  }

  /** The window runs it for the owner, so it is no agent. */
  get isOwnersRun(): boolean {
    return this.isBuiltIn && this.isOwnersRunner;
  }

  /** How the log knows its calls. */
  get actor(): Actor {
    return { ...agentNamed(this.name), task: this.task?.id };
  }

  /** An agent can write a flow, or choose its inputs, so only in the owner's own run are its addresses theirs. */
  noteFlowSites(sites: string[]): void {
    if (this.isOwnersRunner) this.ownersSites.push(...sites);
  }

  keepLastingYeses(approved: Concern[], phone: PhoneIdentity): void {
    for (const { lastsAs } of approved) if (lastsAs) this.kept.lastingYeses.add(this.keyOfYes(lastsAs, phone));
  }

  hasLastingYes(name: string | undefined, phone: PhoneIdentity): boolean {
    return name !== undefined && this.kept.lastingYeses.has(this.keyOfYes(name, phone));
  }

  /** It has read these texts on that screen: by default, all that the screen holds. */
  noteRead(screen: Screen, texts?: string[]): void {
    const all = [screen.title, screen.alert?.text, ...screen.rows.flatMap(({ label, value }) => [label, value])];
    this.kept.readTexts.add(this.principal, texts ?? all, placeShown(screen));
  }

  /** The other apps and sites in which it read some of this text. */
  sourcesOf(text: string, here: Pick<Screen, 'app' | 'site'>): string[] {
    return this.kept.readTexts.sourcesOf(this.principal, text, here);
  }

  /** After a no, all its principal's input in that app asks. */
  cautionIn(place: Place): KeptCaution | undefined {
    return this.kept.cautionOf(this.principal, place);
  }

  /** Any answer ends the caution in its app, and a no begins another. */
  recordAnswer(about: Omit<KeptCaution, 'principal' | 'agent'>, denial: LateDenial | undefined): void {
    const earlier = this.cautionIn(about);
    if (earlier) this.kept.cautions.delete(earlier);
    if (!denial) return;
    this.kept.cautions.add({ ...about, principal: this.principal, agent: this.name });
    this.keepUnheardNo(about.phone, denial);
  }

  keepUnheardNo(phone: string, denial: LateDenial): void {
    this.kept.unheard.set(JSON.stringify([this.id, phone]), denial);
  }

  /** The no that it has not been told of. Each is handed out once. */
  takeUnheardNo(phone: string): LateDenial | undefined {
    const key = JSON.stringify([this.id, phone]);
    const late = this.kept.unheard.get(key);
    this.kept.unheard.delete(key);
    return late;
  }

  /**
   * A client without a key can claim any id, but no other principal, and a new key may take a revoked one's name.
   * A yes on the practice phone is given lightly, so it holds on no real one.
   */
  private keyOfYes(name: string, { simulated }: PhoneIdentity): string {
    return JSON.stringify([this.principal, this.id, this.key?.createdAt, simulated, name]);
  }
}
