import type { TreeRead } from '../../../preload/contract/inspector.ts';
import type { Input } from '../../driver/input.ts';
import { FULL_REACH } from '../../policy/scope.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { OutputFilter } from '../output/output-filter.ts';
import type { Scene } from '../output/snapshots.ts';

/** What a gesture of the owner's sent, and the screens around it. One that agents may not see is absent. */
export interface Demonstration {
  input: Input;
  before?: Scene;
  after?: Scene;
}

/** The reads that the inspector and the flow recorder make. */
export class OwnerView {
  private outdated: Observation | undefined;

  constructor(
    private readonly observer: Observer,
    private readonly output: Pick<OutputFilter, 'sceneIfAllowed'>,
    private readonly closed: AbortSignal,
  ) {}

  /** Unredacted. */
  async screen(read: TreeRead, signal: AbortSignal): Promise<Screen> {
    if (read === 'current') return (await this.observer.current(undefined, signal)).screen;
    const last = read === 'last' ? this.observer.last : undefined;
    return (last ?? (await this.observer.look(signal))).screen;
  }

  /** The mirror has seen the screen move on from the last read. */
  noteMoved(): void {
    this.outdated = this.observer.last;
  }

  /** A read that came without a picture cannot be compared with the mirror, so it is not taken to hold. */
  isLastReadCurrent(): boolean {
    const { last } = this.observer;
    return last?.picture !== undefined && last !== this.outdated;
  }

  /** The last read as an agent would get it, if one may. */
  lastSeenByAgents(): Screen | undefined {
    return this.observer.last && this.sceneOf(this.observer.last)?.view;
  }

  /** Reads the screen before and after an input. */
  async around(perform: () => Promise<Input>): Promise<Demonstration> {
    const start = await this.observer.current(undefined, this.closed);
    const before = this.sceneOf(start);
    const input = await perform();
    return { input, before, after: this.sceneOf(await this.observer.settle(start, this.closed)) };
  }

  private sceneOf({ screen }: Observation): Scene | undefined {
    return this.output.sceneIfAllowed(screen, FULL_REACH);
  }
}
