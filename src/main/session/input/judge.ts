import type { Point, Rect } from '../../../preload/contract/geometry.ts';
import type { Concern } from '../../policy/concern.ts';
import { fieldsEditedBy } from '../../policy/edits.ts';
import type { Config } from '../../policy/policy.ts';
import type { Stakes } from '../../policy/stakes.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isBlank } from '../../vision/thumbnail.ts';
import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';
import type { Caller } from '../callers/caller.ts';
import type { TrustableRun } from '../jobs/job.ts';
import type { Observer } from '../observe/observer.ts';
import { rawRow } from '../output/snapshots.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import type { Planned } from './planner.ts';

/** Who wants a plan sent, and on which phone. */
export interface Origin {
  caller: Caller;
  phone: PhoneIdentity;
  flow: TrustableRun | undefined;
}

export interface JudgedPlan extends Planned {
  origin: Origin;
  stakes: Stakes;
  /** The unredacted fields whose text the plan may change in part. Typing a secret is no edit. */
  edited: Row[];
  /** All that the checks have raised, whether or not it is set to ask. */
  concerns: Concern[];
}

/** It sees what the checks before it raised, and can only add to that. */
export type Check = (judged: Readonly<JudgedPlan>, signal: AbortSignal) => Concern[] | Promise<Concern[]>;

/** OCR reads a strip across the whole screen, so that no word is cut. A drawn button reaches well past its text. */
const SPOT = { halfHeight: 64, reachAcross: 140, reachDown: 32 };

/** The second stage: finds out what is at stake in a plan, and puts it to each check. */
export class Judge {
  constructor(
    private readonly checks: Check[],
    private readonly observer: Pick<Observer, 'screenshot'>,
    private readonly vision: Vision,
    private readonly config: Config,
  ) {}

  async judge(planned: Planned, origin: Origin, signal: AbortSignal): Promise<JudgedPlan> {
    const { plan, scene, observation } = planned;
    const { inputs, typing, cuts, secretRisk, ownsClipboard } = plan;
    const { screen } = observation;
    const { gate, redactor } = this.config.policy;
    const blindSpot = plan.covert ? undefined : gate.blindSpot(inputs, screen);
    const spot = blindSpot && (await this.readSpot(blindSpot, screen, signal));
    const edited = plan.secret ? [] : fieldsEditedBy(inputs, screen);
    const editsSecret = edited.some(({ nodes }) => nodes.some((node) => redactor.hidesPartOf(node, screen.app)));
    const target = plan.row && scene && rawRow(scene, plan.row);
    const stakes = {
      screen,
      target,
      inputs,
      typing,
      cuts,
      secretRisk,
      ownsClipboard,
      editsSecret,
      pays: false,
      ...spot,
    };

    let concerns: Concern[] = [];
    for (const check of this.checks)
      concerns = [...concerns, ...(await check({ ...planned, origin, stakes, edited, concerns }, signal))];
    const pays = concerns.some(({ effect }) => effect === 'pay');
    return { ...planned, origin, stakes: { ...stakes, pays }, edited, concerns };
  }

  /** A spot that cannot be read is not waved through: an error refuses the action, and a blank picture asks. */
  private async readSpot(
    at: Point,
    screen: Screen,
    signal: AbortSignal,
  ): Promise<Pick<Stakes, 'spotText' | 'spotIsBlank'>> {
    const { size } = screen;
    const image = await this.observer.screenshot(signal);
    if (isBlank(await until(this.vision.thumbnail(image, size), signal))) return { spotIsBlank: true };
    const region = { x: 0, y: at.y - SPOT.halfHeight, width: size.width, height: 2 * SPOT.halfHeight };
    const found = await until(this.vision.readText(image, size, { region }), signal);
    const isTouched = ({ x, y, width, height }: Rect): boolean =>
      Math.max(x - at.x, at.x - x - width) <= SPOT.reachAcross &&
      Math.max(y - at.y, at.y - y - height) <= SPOT.reachDown;
    return { spotText: found.filter(({ rect }) => isTouched(rect)).map(({ text }) => text) };
  }
}
