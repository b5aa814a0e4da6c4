import type { Rect } from '../../../preload/contract/geometry.ts';
import { REDACTED } from '../../policy/patterns.ts';
import { isListed } from '../../policy/scope.ts';
import type { Vocabulary } from '../../policy/words/vocabulary.ts';
import { Refusal } from '../../refusal.ts';
import type { Row } from '../../screen/row.ts';
import { environmentNameFor } from '../../secrets/secret-store.ts';
import { until } from '../../waiting.ts';
import { Reading } from '../output/read-context.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Parts } from '../parts.ts';
import { type Action, justSeen, type Outcome } from './action.ts';
import type { Move } from './plan.ts';
import type { Performed, Route } from './sender.ts';

/** What an acting tool makes of its moves. */
export interface ActionResult {
  outcome: Outcome;
  notes?: string[];
  /** For the log, where the first move alone would tell it badly. */
  summary?: string;
  /** No effect was needed or expected, so this is no failure. */
  harmless?: boolean;
  /** The screen changed, but not into what was asked for, so a batch must not go on. */
  unmet?: boolean;
}

/** What a session remembers for its tools between calls. */
export interface Memory {
  /** Bundle ids by the name under their Home icon. */
  apps: Map<string, string>;
  clipboard?: { clientId: string; text: string };
}

/** What an acting tool can do: read, and hand moves to the route. */
export class Acting extends Reading {
  constructor(
    parts: Parts,
    private readonly route: Route,
    private readonly action: Action,
    readonly memory: Memory,
  ) {
    super(parts, action.run, route.moving);
  }

  get clientId(): string {
    return this.run.client.id;
  }

  get words(): Vocabulary {
    return this.parts.services.policy.gate.words;
  }

  get hasSent(): boolean {
    return this.action.step.entry.inputs > 0;
  }

  get stepWaitMs(): number {
    return this.parts.services.settings.flows.step_wait_s * 1000;
  }

  /** Lets the screen move on, so that the next move looks at it again. */
  async waitAMoment(): Promise<void> {
    await this.pause();
    this.action.seen = undefined;
    await this.checkpoint(this.action.progress);
  }

  perform(move: Move, progress?: string): Promise<Performed> {
    if (progress) this.action.progress = progress;
    return this.route.perform(this.action, move);
  }

  /** The screen that the next move will be planned on. */
  async current(): Promise<Scene> {
    const { action, parts, run } = this;
    const observation = await parts.observer.current(justSeen(action), run.signal);
    action.seen = { observation, visit: run.visit };
    action.step.set({ app: observation.screen.app });
    return parts.exit.scene(observation.screen);
  }

  /** Which element has the keyboard, asked without reading the tree. */
  async focus(signal: AbortSignal): Promise<{ path: string; rect: Rect } | undefined> {
    const { reader, health } = this.parts;
    try {
      return await reader.focus(signal);
    } catch (error) {
      throw await until(health.explain(error), signal);
    }
  }

  /** Keeps an argument out of the audit log. */
  conceal(argument: string): void {
    const { step } = this.action;
    step.set({ arguments: { ...step.entry.arguments, [argument]: REDACTED } });
  }

  async secret(ref: string): Promise<string> {
    const value = await until(this.parts.services.secrets.get(ref), this.signal);
    if (value) return value;
    const hint = `The owner can store it with \`tapwarden secret set\`, or set ${environmentNameFor(ref)}.`;
    throw new Refusal('secret_not_found', 'No secret has that reference.', hint);
  }

  /** References that read the same variable are one secret, so a respelling cannot slip its tie. */
  assertSecretAllowed(ref: string, app: string | undefined): void {
    const ties = Object.entries(this.parts.services.settings.secrets).filter(
      ([name]) => environmentNameFor(name) === environmentNameFor(ref),
    );
    if (ties.every(([, { apps }]) => app !== undefined && isListed(app, apps))) return;
    throw new Refusal(
      'app_not_allowed',
      `That secret may not be typed into ${app ?? 'this app'}.`,
      'Only the owner can change its `apps`.',
    );
  }

  /** From now on the value, and whatever the field holds, reads `[secret]`. */
  protect(value: string, field: Row | undefined, app: string | undefined): void {
    const { secrets } = this.parts.services.policy.redactor;
    secrets.remember(value);
    if (field) secrets.markField(field.anchor, app);
  }
}
