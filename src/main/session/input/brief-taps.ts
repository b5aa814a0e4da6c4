import type { Input } from '../../driver/input.ts';
import type { JudgedPlan } from './judge.ts';
import type { Planned } from './planner.ts';

/** Chooses the taps that may take a driver's quicker, shorter touch. One that is dropped must be noticed, and cheap to repeat. */
export class BriefTaps {
  /** The apps in which a tap has once done nothing. */
  private readonly missedIn = new Set<string | undefined>();

  constructor(private readonly hasStream: boolean) {}

  applyTo(input: Input, { plan, concerns, observation: { screen } }: JudgedPlan): Input {
    const isOrdinary = concerns.length === 0 && !plan.secretUse && !plan.secret && !plan.covert;
    if (input.type !== 'tap' || !this.hasStream || !isOrdinary || this.missedIn.has(screen.app)) return input;
    const { x, y, width, height } = screen.source.root.rect;
    // XCTest may leave the root's frame upright in landscape.
    const isWholeScreen = x === 0 && y === 0 && width === screen.size.width && height === screen.size.height;
    return isWholeScreen ? { ...input, briefIn: screen.size } : input;
  }

  noteNoEffect({ plan, observation: { screen } }: Planned): void {
    if (plan.inputs.some(({ type }) => type === 'tap')) this.missedIn.add(screen.app);
  }
}
