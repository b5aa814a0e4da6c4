import type { Vocabulary } from '../../policy/words/vocabulary.ts';
import type { Action } from '../input/action.ts';
import type { InputResult } from '../input/action-state.ts';
import type { PlanSource } from '../input/plan.ts';
import type { Job } from '../jobs/job.ts';
import type { Scene } from '../output/snapshots.ts';
import type { ReadSources } from './read-context.ts';
import { ReadContext } from './read-context.ts';
import type { TypeableSecrets } from './typeable-secrets.ts';

/** What a session keeps for its tools between calls. */
export interface ToolCache {
  /** Bundle ids by the name under their Home icon. */
  apps: Map<string, string>;
  /** How many characters `replace` has taken, by app and field. */
  cuts: Map<string, number>;
  /** The apps in which keys that followed a tap at once did not read back. */
  slowToFocus: Set<string | undefined>;
  clipboard?: { clientId: string; text: string };
}

/** What an acting tool is given: it can read, and hand plans to its action. */
export class InputContext extends ReadContext {
  constructor(
    sources: ReadSources,
    job: Job,
    private readonly action: Action,
    readonly secrets: TypeableSecrets,
    readonly cache: ToolCache,
  ) {
    super(sources, job);
  }

  get clientId(): string {
    return this.job.caller.id;
  }

  get words(): Vocabulary {
    return this.sources.config.policy.gate.words;
  }

  get hasStarted(): boolean {
    return this.action.hasStarted;
  }

  /** `progress` is what the caller is told if the job has to pause first. */
  perform(source: PlanSource, progress?: string): Promise<InputResult> {
    return this.action.perform(source, progress);
  }

  /** The screen that the next plan will be made on. */
  async current(): Promise<Scene> {
    return this.sceneOf(await this.action.look());
  }

  /** Lets the screen move on, so that the next plan is made on a new look at it. */
  async waitAMoment(): Promise<void> {
    await this.pause();
    await this.action.forgetScreen();
  }

  /** Sets what the audit log has for one of the call's arguments. */
  logArgument(name: string, value: string): void {
    this.action.logArgument(name, value);
  }
}
