import type { Delivery } from '../../driver/driver.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import type { Config } from '../../policy/policy.ts';
import { FULL_REACH } from '../../policy/scope.ts';
import { asRefusal } from '../../refusal.ts';
import { isField } from '../../screen/node.ts';
import type { Job } from '../jobs/job.ts';
import type { Aim } from '../observe/landing.ts';
import type { Baseline, Observation, Observer } from '../observe/observer.ts';
import type { OutputFilter } from '../output/output-filter.ts';
import type { Outcome, Verification } from './action-state.ts';
import type { BriefTaps } from './brief-taps.ts';
import type { Change } from './change.ts';
import { changeIn, changeOfApp } from './change.ts';
import type { JudgedPlan } from './judge.ts';
import { isWayOut, keysOf, type Plan } from './plan.ts';
import type { Planned } from './planner.ts';

const OUTCOMES: Record<Change, Outcome> = {
  changed: 'applied',
  same: 'no_effect',
  unseen: 'no_effect',
  blind: 'unknown',
};

/** The last stage: waits for the screen to hold still, reads it, and says whether the input did anything. */
export class Verifier {
  constructor(
    private readonly observer: Pick<Observer, 'settle' | 'baseline' | 'focusAfterTap'>,
    private readonly output: Pick<OutputFilter, 'allows' | 'sceneIfAllowed'>,
    private readonly briefTaps: BriefTaps,
    private readonly config: Config,
  ) {}

  /** The picture to compare with afterwards. Call it just before the input. */
  async baseline({ plan, observation }: Planned, signal: AbortSignal): Promise<Baseline | undefined> {
    const mayLook = !plan.covert && this.output.allows(observation.screen, FULL_REACH);
    return mayLook ? this.observer.baseline(observation, signal) : undefined;
  }

  /** An input that `isGuarded`, by a concern, a yes or a rule, gets the whole wait and every question afterwards. */
  async verify(
    planned: JudgedPlan,
    baseline: Baseline | undefined,
    { delivery, isGuarded }: { delivery: Delivery; isGuarded: boolean },
    job: Job,
  ): Promise<Verification> {
    const { plan, observation: before } = planned;
    const remarks = delivery.acknowledged ? [] : ['The reply was lost. It may have happened, and it was not repeated.'];
    let observation: Observation;
    let change: Change;
    try {
      const quick = isGuarded || !delivery.acknowledged ? undefined : aimOf(planned);
      const field = plan.keysFollow ? quick?.row : undefined;
      observation =
        (field && (await this.observer.focusAfterTap(before, field, job.signal))) ??
        (await this.observer.settle(before, job.signal, {
          isInField: plan.row && isField(plan.row),
          isTap: isTap(plan),
          startsSearch: plan.row?.kind === 'SearchField' && isText(plan),
          quick,
        }));
      const { settle_ms: settleMs } = this.config.settings.timing;
      const evidence = { inputs: plan.inputs, before: before.screen, after: observation.screen, baseline, settleMs };
      change = before.isUnread ? changeOfApp(evidence) : await changeIn(evidence, job.signal);
    } catch (error) {
      if (job.isAbandoned) throw error;
      const { message, hint } = asRefusal(error);
      remarks.push(`The input was sent once, but the screen could not be read after it. ${message} ${hint}`);
      return { result: { outcome: 'unknown' }, remarks };
    }

    const { screen } = observation;
    const meantToLeave = before.screen.app === HOME_SCREEN || plan.leadsTo !== undefined || isWayOut(plan);
    if (screen.appWent) remarks.push('The app went: it crashed or was closed, and the Home Screen is in front.');
    else if (screen.app !== before.screen.app && !meantToLeave) remarks.push('Another app is in front now.');
    const after = this.output.sceneIfAllowed(screen, job.caller.reach);
    if (!delivery.acknowledged) return { result: { outcome: 'unknown', after }, observation, remarks };
    if (change !== 'changed') this.briefTaps.noteNoEffect(planned);
    if (change === 'unseen' || change === 'blind')
      remarks.push('The tree did not change, and the picture could not show whether anything did.');
    return { result: { outcome: OUTCOMES[change], after, clipboard: delivery.clipboard }, observation, remarks };
  }
}

const isTap = (plan: Plan): boolean => plan.inputs.every(({ type }) => type === 'tap');

/** Keys, with no Return among them. */
const isText = (plan: Plan): boolean => /^[^\n]+$/.test(keysOf(plan));

function aimOf({ plan, observation: { screen } }: Planned): Aim {
  const { row, navigation, needsFocus, secret } = plan;
  const keepsFocus = isText(plan) && needsFocus?.focused === true && !secret;
  return { row: row && screen.rows[row.position], scrolls: navigation === 'scroll', keepsFocus };
}
